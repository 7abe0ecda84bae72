<!-- @component The ships that come later, and those that are met only through the encounter table. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { counted, particulars } from '../../../words.ts';
  import { dayInWords, dayOfTime, daysLater } from '../dates.ts';
  import { getEditor } from '../editor.svelte.ts';
  import DayBox from '../fields/DayBox.svelte';
  import Figure from '../fields/Figure.svelte';
  import Fold from '../fields/Fold.svelte';
  import Line from '../fields/Line.svelte';
  import PortChoice from '../fields/PortChoice.svelte';
  import Remove from '../fields/Remove.svelte';
  import Ships from '../fields/Ships.svelte';
  import SideSwitch from '../fields/SideSwitch.svelte';

  const USUAL_REACH_NM = 150;

  const editor = getEditor();
  const { reinforcements, pools, forces } = $derived(editor.side);

  function portName(port: string): string {
    return editor.portOf(port)?.name ?? 'no port';
  }

  function addReinforcement(): void {
    const arrives = daysLater(dayOfTime(editor.scenario.begins), 2);
    const batch = { arrives, port: editor.mainPort, force: forces[0]?.name ?? '', ships: [] };
    editor.item = `reinforcement ${reinforcements.length}`;
    editor.alter(reinforcements, (copy) => copy.push(batch));
  }

  function addPool(): void {
    const free = editor
      .portsOf(editor.side)
      .find(({ id }) => !pools.some(({ port }) => port === id));
    editor.item = `pool ${pools.length}`;
    editor.alter(pools, (copy) =>
      copy.push({ port: free?.id ?? '', reachNm: USUAL_REACH_NM, ships: [] }),
    );
  }
</script>

<SideSwitch />
<h3 class="eyebrow">Reinforcements</h3>
<p class="aside">
  They report at 08:00 on their day, and join the force that you name, or form it.
</p>
<ul class="stack">
  {#each reinforcements as batch, index (index)}
    <Fold
      item="reinforcement {index}"
      title={dayInWords(batch.arrives)}
      gist={particulars(counted(batch.ships.length, 'ship'), portName(batch.port), batch.force)}
    >
      <Line>
        <DayBox
          label="Arrives"
          day={batch.arrives}
          onset={(arrives) => editor.set(batch, { arrives })}
        />
        <PortChoice
          label="At"
          port={batch.port}
          side={editor.side}
          onset={(port) => editor.set(batch, { port })}
        />
        <label class="labelled">
          To join
          <input
            class="field"
            list="forces"
            maxlength="80"
            value={batch.force}
            oninput={({ currentTarget }) => editor.write(batch, 'force', currentTarget.value)}
          />
        </label>
        {#snippet end()}<Remove
            what="this reinforcement"
            onclick={() => editor.remove(reinforcements, batch)}
          />{/snippet}
      </Line>
      <Ships body={batch} name="this reinforcement" />
    </Fold>
  {/each}
</ul>
<datalist id="forces">
  {#each forces as { name }, index (index)}<option value={name}></option>{/each}
</datalist>
<p>
  <button class="button" onclick={addReinforcement}>
    <Plus size={14} aria-hidden="true" /> Add a reinforcement
  </button>
</p>

<h3 class="eyebrow">Patrol pools</h3>
<p class="aside">
  When the encounter table calls for a warship, she is drawn from a pool within reach. With none,
  she is only distant smoke.
</p>
<ul class="stack">
  {#each pools as pool, index (index)}
    <Fold
      item="pool {index}"
      title="At {portName(pool.port)}"
      gist={particulars(counted(pool.ships.length, 'ship'), `${pool.reachNm} miles`)}
    >
      <Line>
        <PortChoice
          label="Base"
          port={pool.port}
          side={editor.side}
          onset={(port) => editor.set(pool, { port })}
        />
        <Figure
          label="Reach, in miles"
          value={pool.reachNm}
          limit="reachNm"
          onset={(reachNm) => editor.set(pool, { reachNm })}
        />
        {#snippet end()}<Remove
            what="this pool"
            onclick={() => editor.remove(pools, pool)}
          />{/snippet}
      </Line>
      <Ships body={pool} name="this pool" />
    </Fold>
  {/each}
</ul>
<p>
  <button class="button" onclick={addPool}>
    <Plus size={14} aria-hidden="true" /> Add a patrol pool
  </button>
</p>

<style>
  ul {
    gap: 4px;
  }

  ul:empty {
    display: none;
  }
</style>
