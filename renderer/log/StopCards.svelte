<!-- @component CLK-1: why the clock has stopped, and what might be done about it. -->
<script lang="ts">
  import { addressOf, revealAddressOf, TAB_KEYS } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import { keysOf } from '../choices.ts';
  import { optionalStopsIn } from '../operations/wording.ts';
  import { reckonStop, stopsToShow, type Remedy } from './stops.ts';
  import ConvoyOrders from '../war/commerce/ConvoyOrders.svelte';

  const MOST_KEYS = 5;
  const AFTER_A_DECISION = ['sighting', 'vessel', 'battle'];

  const sitting = getSitting();
  const optionalStops = $derived(optionalStopsIn(sitting.desk.view.words));
  const plotter = getPlotter();
  const stops = $derived(stopsToShow(sitting.desk));

  function apply(remedy: Remedy): void {
    if ('command' in remedy) {
      if ('forceId' in remedy.command && remedy.command.forceId)
        plotter.select(remedy.command.forceId);
      void sitting.order(remedy.command);
    } else if ('plotFor' in remedy) {
      plotter.select(remedy.plotFor);
      plotter.beginAfresh();
    } else if ('tab' in remedy) location.hash = addressOf(sitting.id, remedy.tab);
    else location.hash = revealAddressOf(sitting.id, remedy.reveal);
  }

  /** A key that has just settled a decision must not give an order if it is struck twice. */
  function keyFor(remedy: Remedy, place: number, isKeyed: boolean): string | null {
    if ('tab' in remedy) return TAB_KEYS[remedy.tab];
    return isKeyed && place < MOST_KEYS ? String(place + 1) : null;
  }
</script>

{#if stops.length > 0}
  <h2 class="eyebrow">Why the clock stopped</h2>
{/if}
{#each stops as stop, index (index)}
  {const { title, detail, remedies } = $derived(reckonStop(sitting.desk, stop))}
  {const isKeyed = $derived(index === 0 && !AFTER_A_DECISION.includes(stop.cause))}
  {const optional = $derived(keysOf(optionalStops).find((cause) => cause === stop.cause))}
  <div class="card next stack" role="group" aria-label="Why the clock stopped">
    <div role="status">
      <h3 class="heading">{title}</h3>
      {#if detail}<p class="aside">{detail}</p>{/if}
    </div>
    {#if stop.cause === 'convoy'}
      {#each sitting.desk.view.forces.filter(({ id }) => id === stop.force?.id) as force (force.id)}<ConvoyOrders
          {force}
        />{/each}
    {/if}
    {#if remedies.length > 0}
      <div class="stack remedies">
        {#each remedies as remedy, place (place)}
          {const key = $derived(keyFor(remedy, place, isKeyed))}
          <button
            class="button"
            aria-keyshortcuts={'tab' in remedy ? undefined : key}
            onclick={() => apply(remedy)}
          >
            {#if key}<kbd>{key}</kbd>{/if}
            <span class="label">{remedy.label}</span>
            {#if remedy.aside}<span class="aside">{remedy.aside}</span>{/if}
          </button>
        {/each}
      </div>
    {/if}
    {#if optional}
      <label class="aside">
        <input
          type="checkbox"
          bind:checked={
            () => sitting.desk.view.staff.muted.includes(optional),
            (muted) => sitting.order({ kind: 'stop for', cause: optional, on: !muted })
          }
        />
        Do not stop for {optionalStops[optional]}
      </label>
    {/if}
  </div>
{/each}

<style>
  .card {
    gap: 6px;
    overflow-wrap: anywhere;
  }

  p {
    white-space: pre-line;
  }

  .remedies {
    gap: 4px;
  }

  .button {
    flex-wrap: wrap;
    justify-content: start;
    gap: 0 7px;
    padding: 4px 9px;
    text-align: left;
    white-space: normal;
  }

  .label {
    flex: 1;
    font-weight: 500;
  }

  .button .aside {
    flex-basis: 100%;
    padding-left: 14px;
    font-size: 11px;
    line-height: 1.2;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
    font-size: 11px;
  }
</style>
