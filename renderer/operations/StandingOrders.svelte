<script lang="ts">
  import type { SightingOrder, StandingOrder } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { ACTIONS, keysOf, meetingsIn, STANCES } from '../choices.ts';
  import { capital } from '../words.ts';
  import { MATCHES, optionalStopsIn } from './wording.ts';

  const sitting = getSitting();
  const { staff, standingOrders, options, words } = $derived(sitting.desk.view);
  const meetings = $derived(meetingsIn(words));
  const stops = $derived(optionalStopsIn(words));
</script>

<h2 class="eyebrow">Standing orders</h2>
<fieldset class="card stack" disabled={!sitting.free}>
  <legend class="unseen">On sighting the enemy</legend>
  <p class="aside">What a force on an operation does on sighting…</p>
  {#each keysOf(MATCHES) as match (match)}
    <label class="order">
      {capital(MATCHES[match])}
      <select
        class="field"
        bind:value={
          () => staff.sightingOrders[match],
          (order: SightingOrder) => sitting.order({ kind: 'sighting order', match, order })
        }
      >
        <option value="ask">Ask me</option>
        <option value="captain">Captain decides</option>
        {#each keysOf(STANCES) as stance (stance)}
          {#if stance !== 'challenge' || options.mistakenIdentity || staff.sightingOrders[match] === stance}
            <option value={stance}>{STANCES[stance].label}</option>
          {/if}
        {/each}
      </select>
    </label>
  {/each}
</fieldset>
<fieldset class="card stack" disabled={!sitting.free}>
  <legend class="unseen">On meeting a vessel</legend>
  <p class="aside">What your captains do, unasked, on meeting…</p>
  {#each keysOf(meetings) as meeting (meeting)}
    <label class="order">
      {capital(meetings[meeting])}
      <select
        class="field"
        bind:value={
          () => standingOrders[meeting],
          (order: StandingOrder) => sitting.order({ kind: 'standing order', meeting, order })
        }
      >
        <option value="ask">Ask me</option>
        {#each keysOf(ACTIONS) as action (action)}
          <option value={action}>{ACTIONS[action]}</option>
        {/each}
      </select>
    </label>
  {/each}
</fieldset>
<fieldset class="card" disabled={!sitting.free}>
  <legend class="unseen">What stops the clock</legend>
  <p class="aside">Battles, losses and forces that need orders always stop the clock. So do…</p>
  {#each keysOf(stops).filter((cause) => cause !== 'convoy' || sitting.desk.view.commerce) as cause (cause)}
    <label class="tick">
      <input
        type="checkbox"
        bind:checked={
          () => !staff.muted.includes(cause), (on) => sitting.order({ kind: 'stop for', cause, on })
        }
      />
      {capital(stops[cause])}
    </label>
  {/each}
</fieldset>

<style>
  .stack {
    gap: 5px;
  }

  .order {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 150px;
    align-items: center;
    gap: 8px;
    line-height: 1.2;
  }

  select {
    padding: 3px 4px;
  }

  .tick {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
  }
</style>
