<!-- @component A line for a force, which opens to its ships and orders when it is chosen. -->
<script lang="ts">
  import type { ForceView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import ForceDice from '../../dice/ForceDice.svelte';
  import { isIdle } from '../../operations/duties.ts';
  import { employmentOf, handOverLabel, isInHand } from '../../operations/wording.ts';
  import { capital, particulars } from '../../words.ts';
  import { portName } from '../places.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { wayInWords } from '../wind/wording.ts';
  import CoalWarning from './CoalWarning.svelte';
  import ForceOrders from './ForceOrders.svelte';
  import Meter from './Meter.svelte';
  import { isDamaged, shipsInWords, situationOf } from './wording.ts';
  import ConvoyOrders from '../../war/commerce/ConvoyOrders.svelte';

  const { force }: { force: ForceView } = $props();

  const MOST_SHIPS_UNFOLDED = 4;

  const sitting = getSitting();
  const plotter = getPlotter();
  const { id: forceId, ships, port } = $derived(force);
  const { fuel } = $derived(sitting.desk.view.words);
  const chosen = $derived(plotter.force?.id === forceId);
  const reckoning = $derived(sitting.desk.reckonings[forceId]);
  const pressed = $derived(force.inAction || force.touches.some(({ parted }) => !parted));
  const inHand = $derived(isInHand(sitting.desk, force));
  const coalPct = $derived(Math.min(...ships.map((ship) => ship.coalPct)));
  const damaged = $derived(ships.filter(isDamaged).length);
  const handed = $derived(!inHand && !sitting.desk.view.role.umpire);

  function keepInSight(card: HTMLElement): void {
    if (chosen) card.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet muster()}
  <ul>
    {#each ships as ship (ship.id)}
      <li>
        <span>
          <span class="ship">{ship.name}</span>
          {#if isDamaged(ship)}<span class="warning">damaged</span>{/if}
        </span>
        <Meter pct={ship.coalPct} what={capital(fuel)} />
      </li>
    {/each}
  </ul>
{/snippet}

<article
  class={['card', chosen ? 'chosen' : port !== null && 'berthed']}
  aria-label={force.name}
  {@attach keepInSight}
>
  <div class="head">
    <h3>
      <button
        class={['name', force.lone && 'lone']}
        aria-expanded={chosen}
        title={shipsInWords(force)}
        onclick={() => plotter.select(forceId)}
      >
        {force.name}
      </button>
    </h3>
    {#if !chosen}
      <span class="aside brief">
        {particulars(
          port === null ? force.square : portName(sitting.desk.view, port),
          port !== null && coalPct < 100 && `${coalPct}%`,
        )}
      </span>
    {/if}
  </div>
  {#if chosen}<p class="aside">{situationOf(sitting.desk, force)}</p>{/if}
  {#if chosen && force.way}<p class="aside">{wayInWords(force, force.way)}</p>{/if}
  {#if chosen || port === null || handed || !isIdle(force)}
    <p class={['duty', pressed ? 'warning' : 'aside']}>
      {particulars(
        !chosen && port === null && `${coalPct}% ${fuel}`,
        handed && !force.calling && 'Admiralty’s',
        employmentOf(sitting.desk, force),
      )}
    </p>
  {/if}
  {#if chosen}
    {#if reckoning}<CoalWarning {reckoning} />{/if}
    {#if ships.length > MOST_SHIPS_UNFOLDED}
      <details class="fold">
        <summary>
          <span class="line">
            <span>
              Ships {#if damaged > 0}<span class="warning">{damaged} damaged</span>{/if}
            </span>
            <Meter pct={coalPct} what="Least {fuel}" />
          </span>
        </summary>
        {@render muster()}
      </details>
    {:else}
      {@render muster()}
    {/if}
    {#if sitting.free}
      {#if inHand}<ConvoyOrders {force} />{/if}
      {#if !force.inAction && !handed}<ForceOrders {force} />{/if}
      {#if force.pool === null && !force.calling}
        <button
          class={handed ? 'button small' : 'link'}
          onclick={() => sitting.order({ kind: 'hand over', forceId, toAdmiralty: inHand })}
        >
          {handOverLabel(sitting.desk, inHand)}
          {inHand ? 'to the admiralty' : ''}
        </button>
      {/if}
    {/if}
    <ForceDice {forceId} />
  {/if}
</article>

<style>
  article {
    position: relative;
    padding: 2px 8px;
    border-radius: 5px;
    scroll-margin: 20px;
  }

  /* A dozen forces in port are a plain list, so that those at sea stand out and all are in sight. */
  .berthed {
    padding-block: 0;
    border-color: transparent;
    background: none;
  }

  article:hover,
  .chosen {
    border-color: var(--own);
  }

  .chosen {
    padding: 7px 10px 5px 12px;
    box-shadow: inset 3px 0 var(--own);
  }

  .head,
  .line,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }

  h3 {
    min-width: 0;
    font: 600 15px/20px var(--serif);
    overflow-wrap: anywhere;
  }

  .chosen h3 {
    font-size: 18px;
  }

  .name {
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  .lone {
    font-style: italic;
  }

  /* The whole of a closed card is its button. */
  .name[aria-expanded='false']::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .brief {
    font-size: 11px;
    white-space: nowrap;
  }

  article:not(.chosen) .duty {
    overflow: hidden;
    font-size: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  ul {
    margin-top: 3px;
  }

  li {
    min-height: 21px;
  }

  .link {
    min-height: 24px;
  }

  .button {
    margin: 5px 0 3px;
  }
</style>
