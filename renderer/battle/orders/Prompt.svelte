<!-- @component Why the battle has stopped, and what the player can do about it. -->
<script lang="ts">
  import { getConduct } from '../conduct.svelte.ts';
  import { endingInWords } from '../log/moments.ts';
  import { getTable } from '../table.svelte.ts';
  import { getOrders } from './orders.svelte.ts';

  const conduct = getConduct();
  const table = getTable();
  const orders = getOrders();
  const { replay, playback, rules } = $derived(table);
  const others = $derived((orders.panel?.units.length ?? 0) - 1);
  const news = $derived(conduct.sheet?.live?.news);
</script>

<div role="status">
  {#if replay.ending}
    {#if playback.atLast}<p class="card next prose">{endingInWords(replay, rules)}</p>{/if}
  {:else if conduct.onlooker}
    <div class="card row">
      <p class="prose">{conduct.watching ? 'Your captains have it.' : 'Paused.'}</p>
      <button class="button small" onclick={() => conduct.switchTo('command')}>
        Take command <kbd>1</kbd>
      </button>
    </div>
  {:else if !playback.atLast}
    <p class="card aside">
      You are looking back. Orders are for {rules.timing.at(replay, playback.lastTurn)}.
    </p>
  {:else if orders.picking}
    <p class="card next">{orders.picking.label}: click a ringed ship on the plan.</p>
  {:else if news}
    <p class="card next prose">{news}</p>
  {:else if playback.lastTurn === 0 && orders.unit}
    <p class="card next">
      {#if orders.layout?.helm}<b>Click the sea</b> to set a course, and <b>an enemy</b>{:else}<b>
          Click an enemy
        </b>{/if} to fire on her. Then press
      <b>Space</b>. Orders stand until you change them.
      {#if others > 0}Your other {others > 1
          ? 'units have their captains'
          : 'unit has its captain'}, until you steer {others > 1 ? 'them' : 'it'}.{/if}
    </p>
  {:else}
    <p class="card prose quiet">Nothing new. Your orders stand.</p>
  {/if}
</div>

<style>
  [role='status'] {
    margin-right: 10px;
  }

  .card {
    align-content: center;
    min-height: 50px;
    padding: 4px 10px;
    font-size: 12px;
  }

  .prose,
  .card.prose {
    font-size: 16px;
    line-height: 1.2;
  }

  .row {
    justify-content: space-between;
  }

  .quiet {
    color: var(--muted);
    font-style: italic;
  }

  b {
    font-weight: 600;
  }
</style>
