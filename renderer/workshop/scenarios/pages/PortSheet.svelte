<!-- @component A port's coal, docks, guns and mines, where they differ from the chart's. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Height, PortChanges } from '../../../../electron/api/types.ts';
  import { counted, particulars } from '../../../words.ts';
  import { getEditor, type ChartPort } from '../editor.svelte.ts';
  import { firstFree } from '../edits.ts';
  import Choice from '../fields/Choice.svelte';
  import Figure from '../fields/Figure.svelte';
  import Fold from '../fields/Fold.svelte';
  import Line from '../fields/Line.svelte';
  import Remove from '../fields/Remove.svelte';
  import Tick from '../fields/Tick.svelte';
  import Words from '../fields/Words.svelte';

  const HEIGHTS: [Height, string][] = [
    ['sea level', 'At sea level'],
    ['hillside', 'On a hillside'],
    ['hilltop', 'On a hilltop'],
  ];

  const { port }: { port: ChartPort } = $props();

  const editor = getEditor();
  const { patterns } = editor.stock;
  const changes: PortChanges = $derived(editor.scenario.ports?.[port.id] ?? {});
  const { dismantled = [], batteries = [], unmined = false } = $derived(changes);
  const coalingTph = $derived(changes.coalingTph ?? port.coalingTph);
  const docks = $derived(changes.docks ?? port.docks);
  const count = $derived(
    port.batteries.filter(({ id }) => !dismantled.includes(id)).length + batteries.length,
  );
  const gist = $derived(
    particulars(
      coalingTph > 0 ? editor.fuel : `no ${editor.fuel}`,
      docks > 0 && counted(docks, 'dock'),
      count > 0 && `${count} ${count === 1 ? 'battery' : 'batteries'}`,
      port.minefields.length > 0 && !unmined && 'mines',
    ),
  );

  const sites = $derived([
    ...port.batteries.map(({ id, name }) => [id, `Beside ${name}`] as const),
    ['', 'By the anchorage'] as const,
  ]);

  function change(values: PortChanges): void {
    editor.alter(editor.scenario, (scenario) => {
      scenario.ports = {
        ...scenario.ports,
        [port.id]: { ...scenario.ports?.[port.id], ...values },
      };
    });
  }

  function gunsInWords(calibreMm: number): string {
    const pattern = editor.underSail && patterns.find((each) => each.calibreMm === calibreMm);
    return pattern ? pattern.words : `${calibreMm} mm`;
  }

  function build(): void {
    const [pattern] = patterns;
    if (!pattern) return;
    const id = firstFree(
      batteries.map((each) => each.id),
      (nth) => `added.${nth}`,
    );
    const name = firstFree(
      [...port.batteries, ...batteries].map((each) => each.name),
      (nth) => `${port.name} No. ${nth} Battery`,
    );
    // A bombardment is fought with the outermost works, which may be far from the anchorage.
    const beside = port.batteries[0]?.id;
    change({
      batteries: [
        ...batteries,
        { id, name, pattern: pattern.id, guns: pattern.guns, height: 'sea level', beside },
      ],
    });
  }
</script>

<Fold item={port.id} title={port.name} {gist}>
  <Line>
    {#if editor.underSail}
      <Tick on={coalingTph > 0} onset={(on) => change({ coalingTph: on ? port.coalingTph : 0 })}>
        Ships can take in stores
      </Tick>
    {:else}
      <Figure
        label="Coal: tons an hour, for each ship"
        value={coalingTph}
        limit="coalingTph"
        onset={(tons) => change({ coalingTph: tons })}
      />
    {/if}
    <Figure label="Docks" value={docks} limit="docks" onset={(each) => change({ docks: each })} />
  </Line>
  {#if port.batteries.length + port.minefields.length > 0}
    <fieldset>
      <legend>As the chart has it</legend>
      {#each port.batteries as { id, name, guns, calibreMm } (id)}
        <Tick
          on={!dismantled.includes(id)}
          onset={(on) =>
            change({
              dismantled: on ? dismantled.filter((each) => each !== id) : [...dismantled, id],
            })}
        >
          {name} <span class="aside">{guns} × {gunsInWords(calibreMm)}</span>
        </Tick>
      {/each}
      {#if port.minefields.length > 0}
        <Tick on={!unmined} onset={(on) => change({ unmined: !on })}>
          Its own {port.minefields.length === 1 ? 'minefield' : 'minefields'}
        </Tick>
      {/if}
    </fieldset>
  {/if}
  {#each batteries as battery, index (index)}
    <div class="battery">
      <Words label="Battery" of={battery} field="name" />
      <Figure
        label="Guns"
        value={battery.guns}
        limit="guns"
        onset={(guns) => editor.set(battery, { guns })}
      />
      <Remove what={battery.name} onclick={() => editor.remove(batteries, battery)} />
      <div class="arms">
        <Line>
          <Choice
            bare
            label="The guns of {battery.name}"
            value={battery.pattern}
            options={patterns.map(({ id, words }) => [id, words] as const)}
            onset={(pattern) => editor.set(battery, { pattern })}
          />
          <Choice
            bare
            label="The height of {battery.name}"
            value={battery.height}
            options={HEIGHTS}
            onset={(height) => editor.set(battery, { height })}
          />
          {#if port.batteries.length > 0}
            <Choice
              bare
              label="The site of {battery.name}"
              value={battery.beside ?? ''}
              options={sites}
              onset={(id) => editor.set(battery, { beside: id || undefined })}
            />
          {/if}
        </Line>
      </div>
    </div>
  {/each}
  <p class="row">
    <button class="button small" onclick={build}>
      <Plus size={13} aria-hidden="true" /> Add a battery
    </button>
    <span class="aside">A bombardment meets the outermost guns first.</span>
  </p>
</Fold>

<style>
  .battery {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px auto;
    align-items: end;
    gap: 6px 8px;
    padding-left: 10px;
    border-left: 2px solid var(--line);
  }

  .arms {
    grid-column: 1 / -1;
  }
</style>
