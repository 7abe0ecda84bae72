<script lang="ts">
  import Down from '@lucide/svelte/icons/chevron-down';
  import Up from '@lucide/svelte/icons/chevron-up';
  import Cross from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { RoomSquadron } from '../../electron/api/types.ts';
  import Amount from './Amount.svelte';
  import type { Place } from './begin.ts';
  import { classInWords } from './brick/wording.ts';
  import { draft } from './draft.svelte.ts';
  import { moveShip } from './edits.ts';
  import NameBox from './NameBox.svelte';
  import ModelDialog from './skirmish/ModelDialog.svelte';
  import { modelInWords } from './skirmish/wording.ts';
  import { getWorkbench } from './workbench.svelte.ts';

  const { place, index, squadron }: { place: Place; index: number; squadron: RoomSquadron } =
    $props();

  const USUAL_STATIONS = {
    steam: { bearingDeg: 180, rangeYd: 2000 },
    sail: { bearingDeg: 180, rangeYd: 600 },
  };
  const MOVES = [
    { by: -1, Icon: Up, way: 'up' },
    { by: 1, Icon: Down, way: 'down' },
  ] as const;

  const bench = getWorkbench();
  const { squadrons } = $derived(draft.battle.sides[place]);
  const joined = $derived(squadron === (squadrons[bench.joining[place]] ?? squadrons.at(-1)));
  let editing = $state<number | null>(null);

  function edit(change: (squadron: RoomSquadron) => unknown): void {
    draft.change(({ sides }) => sides[place].squadrons.slice(index, index + 1).forEach(change));
  }

  /** The focus goes with the ship, so that Enter moves her again. */
  async function move(inLine: number, by: -1 | 1): Promise<void> {
    let now: number[] = [];
    draft.change(({ sides }) => (now = moveShip(sides[place], index, inLine, by)));
    await tick();
    document.getElementById(['move', place, ...now, by].join(':'))?.focus();
  }
</script>

<section class="stack" aria-label={squadron.name}>
  <div class="head">
    <NameBox
      label="Squadron’s name"
      name={squadron.name}
      onrename={(name: string) => edit((each) => (each.name = name))}
    />
    {#if squadrons.length > 1}
      <label class="aside" title="New ships join this squadron">
        <input
          type="radio"
          name="joining {place}"
          checked={joined}
          onchange={() => (bench.joining[place] = index)}
        />
        Add here
      </label>
    {/if}
    <button
      class="icon"
      aria-label="Remove {squadron.name}"
      title="Remove the squadron"
      onclick={() => draft.change(({ sides }) => sides[place].squadrons.splice(index, 1))}
    >
      <Cross size={14} aria-hidden="true" />
    </button>
  </div>
  <ol>
    {#each squadron.ships as { name, classId, model }, inLine (inLine)}
      {const build = $derived(bench.buildOf(classId))}
      <li>
        <span class="ship">
          <NameBox
            label="Ship’s name"
            {name}
            list="names-{classId}"
            onrename={(given: string) =>
              edit(({ ships }) => Object.assign(ships[inLine] ?? {}, { name: given }))}
          />
        </span>
        {#if build}
          <span class="aside build" title="{classInWords(build)}: {build.armament}">
            <span>{build.className}</span>{build.cp}
          </span>
        {:else}
          <button class="link" title="Show her class" onclick={() => (bench.chosenId = classId)}>
            {bench.cardOf(classId)?.name ?? 'Class'}
          </button>
        {/if}
        {#each MOVES as { by, Icon, way } (by)}
          <button
            id={['move', place, index, inLine, by].join(':')}
            class="icon"
            aria-label="Move {name} {way}"
            title="Move {way} the line"
            onclick={() => move(inLine, by)}
          >
            <Icon size={14} aria-hidden="true" />
          </button>
        {/each}
        <button
          class="icon"
          aria-label="Remove {name}"
          title="Remove"
          onclick={() => edit(({ ships }) => ships.splice(inLine, 1))}
        >
          <Cross size={14} aria-hidden="true" />
        </button>
      </li>
      {const card = $derived(bench.cardOf(classId))}
      {#if draft.battle.rules === 'skirmish' && card?.sail}
        <li class="model">
          <button
            class="button small"
            aria-label="Deck and crew of {name}"
            onclick={() => (editing = inLine)}
          >
            Deck and crew…
          </button>
          <span class="aside">{model ? modelInWords(model) : 'As her class'}</span>
          {#if editing === inLine}
            <ModelDialog at={[place, index, inLine]} {card} onclose={() => (editing = null)} />
          {/if}
        </li>
      {/if}
    {:else}
      <li class="aside empty">Add ships from the classes, or move them here.</li>
    {/each}
  </ol>
  {#if index > 0 && draft.battle.rules !== 'brick' && !['shoal', 'inshore'].includes(draft.battle.place.kind)}
    {const { station } = $derived(squadron)}
    <label class="aside">
      <input
        type="checkbox"
        checked={station !== undefined}
        onchange={() =>
          edit((each) => (each.station = station ? undefined : { ...USUAL_STATIONS[bench.age] }))}
      />
      Begins apart from the line
    </label>
    {#if station}
      <div class="pair">
        <Amount
          label="Bearing from flagship"
          value={station.bearingDeg}
          least={0}
          most={360}
          onset={(bearingDeg: number) =>
            edit((each) => (each.station = { ...station, bearingDeg }))}
        />
        <Amount
          label="Yards from her"
          value={station.rangeYd}
          least={500}
          most={40_000}
          onset={(rangeYd: number) => edit((each) => (each.station = { ...station, rangeYd }))}
        />
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 2px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  .head,
  li,
  label {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }

  .head {
    font-weight: 600;
  }

  label {
    min-height: 24px;
    font-weight: 400;
  }

  .ship {
    flex: 3 1 0;
    min-width: 0;
  }

  .link {
    flex: 1.6 1 0;
    overflow: hidden;
    min-height: 24px;
    font-size: 11px;
    text-align: left;
    text-overflow: ellipsis;
  }

  .build {
    display: flex;
    flex: 2.4 1 0;
    gap: 4px;
    min-width: 0;
    font-size: 11px;
  }

  .build span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    border-radius: 5px;
    background: none;
    color: var(--muted);
    cursor: pointer;
  }

  .icon:hover {
    background: var(--well);
    color: var(--ink);
  }

  .model {
    gap: 8px;
    padding: 0 0 6px 5px;
    white-space: normal;
  }

  .empty {
    padding: 2px 5px;
    white-space: normal;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
</style>
