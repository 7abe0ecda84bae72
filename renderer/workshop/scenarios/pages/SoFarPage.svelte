<!-- @component The steps by which a war that was begun elsewhere is taken up. -->
<script lang="ts">
  import { dayOfTime } from '../dates.ts';
  import { getEditor } from '../editor.svelte.ts';
  import DayBox from '../fields/DayBox.svelte';
  import Figure from '../fields/Figure.svelte';
  import FirstDay from '../fields/FirstDay.svelte';
  import Fold from '../fields/Fold.svelte';
  import SideSwitch from '../fields/SideSwitch.svelte';
  import Station from '../fields/Station.svelte';
  import Tick from '../fields/Tick.svelte';
  import { sideName } from '../wording.ts';
  import Conditions from './Conditions.svelte';
  import ForceFold from './ForceFold.svelte';
  import Losses from './Losses.svelte';
  import Orders from './Orders.svelte';

  const HEADS = [
    ['warships', 'For warships'],
    ['shipping', 'For shipping'],
    ['objectives', 'For objectives'],
  ] as const;
  const NO_SCORE = { warships: 0, shipping: 0, objectives: 0 };

  const editor = getEditor();
  const { scenario, side } = $derived(editor);
  const { underWaySince } = $derived(scenario);
</script>

<Tick
  on={underWaySince !== undefined}
  onset={(on) =>
    editor.set(scenario, { underWaySince: on ? dayOfTime(scenario.begins) : undefined })}
>
  This war is already under way, and I am taking it up
</Tick>
{#if underWaySince !== undefined}
  <h3 class="heading">1. The date</h3>
  <FirstDay label="We have reached" />
  <div class="outbreak">
    <DayBox
      label="The war began on"
      day={underWaySince}
      onset={(day) => editor.set(scenario, { underWaySince: day })}
    />
  </div>
{/if}

<h3 class="heading">{underWaySince ? '2. ' : ''}Positions, damage, {editor.fuel} and losses</h3>
<SideSwitch />
<ul class="stack">
  {#each side.forces as force, index (force.id + String(index))}
    <ForceFold {force}>
      <Station {force} />
      <Conditions ships={force.ships} />
      <Orders {force} />
    </ForceFold>
  {:else}
    <li class="card prose">This side has no forces. Add them under Forces.</li>
  {/each}
  {#each side.pools as { port, ships }, index (index)}
    <Fold
      item="pool {index}"
      title="The pool at {editor.portOf(port)?.name ?? 'no port'}"
      gist="patrols"
    >
      <Conditions {ships} />
    </Fold>
  {/each}
</ul>
<Losses />

<h3 class="heading">{underWaySince ? '3. ' : ''}The score</h3>
<table class="ruled">
  <thead>
    <tr>
      <th scope="col">Points won so far</th>
      {#each HEADS as [head, label] (head)}<th scope="col">{label}</th>{/each}
      <th scope="col">Handicap</th>
    </tr>
  </thead>
  <tbody>
    {#each scenario.sides as each, place (place)}
      {const { carried = NO_SCORE } = $derived(each)}
      <tr>
        <th scope="row">{sideName(each, place)}</th>
        {#each HEADS as [head, label] (head)}
          <td>
            <Figure
              bare
              label="{sideName(each, place)}: points {label.toLowerCase()}"
              value={carried[head]}
              limit="carried"
              step={0.1}
              onset={(points) => editor.set(each, { carried: { ...carried, [head]: points } })}
            />
          </td>
        {/each}
        <td>
          <Figure
            bare
            label="{sideName(each, place)}: handicap"
            value={each.handicap}
            limit="handicap"
            onset={(handicap) => editor.set(each, { handicap })}
          />
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="aside">
  Losses and damage set here score nothing by themselves. If you kept one total, put it in any
  column.
</p>

{#if underWaySince !== undefined}
  <h3 class="heading">4. Your old posts</h3>
  <p class="prose">
    Press Play, choose your side, and begin. The diary then opens, ready for your old posts and
    photographs, which go in as dated chapters before the first turn.
  </p>
{/if}

<style>
  ul {
    gap: 4px;
  }

  .outbreak {
    display: grid;
    grid-template-columns: 126px;
  }

  h3 {
    margin-top: 6px;
  }

  td :global(.bare input) {
    width: 76px;
  }
</style>
