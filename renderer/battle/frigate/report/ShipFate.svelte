<script lang="ts">
  import { capital, particulars } from '../../../words.ts';
  import type { ShipAtEnd } from '../../report/ship-at-end.ts';
  import { turnAt } from '../../timeline.ts';
  import { counted } from '../../wording.ts';
  import Portrait from '../card/Portrait.svelte';
  import RecordCard from '../card/RecordCard.svelte';
  import { hitsIn, stateOf, turnOf, volleysTo } from '../record.ts';
  import { LOSSES, troublesOf } from '../wording.ts';

  const { replay, career, standing, casualties }: ShipAtEnd = $props();

  const { place, own } = $derived(career);
  const ship = $derived(career.ship.under?.frigate);
  const state = $derived(stateOf(standing));
  const volleys = $derived(volleysTo(replay, replay.turns.length));
  const isRetaken = $derived(
    turnOf(turnAt(replay, replay.turns.length - 1)).events.some(
      (event) => event.kind === 'retaken' && event.ship === place,
    ),
  );
  const lostIn = $derived(
    replay.turns.findIndex((turn) =>
      turnOf(turn).events.some((event) => event.kind === 'lost' && event.ship === place),
    ),
  );
</script>

{#if ship && state}
  <li>
    <div class="portrait"><Portrait {ship} {state} {own} /></div>
    <div>
      <p>
        <i>{career.ship.name}</i>
        <b class={{ lost: state.lost && !isRetaken }}>
          {state.lost
            ? `${LOSSES[state.lost]}${lostIn > 0 ? ` in turn ${lostIn}` : ''}${isRetaken ? ', and retaken' : ''}`
            : capital(troublesOf(ship, state).join(', ') || 'afloat')}
        </b>
      </p>
      <p class="aside">
        {particulars(
          `${counted(hitsIn(volleys.filter((volley) => volley.ship === place)), 'hit')} made`,
          `${hitsIn(volleys.filter(({ target }) => target === place)) || 'none'} taken`,
          casualties !== undefined && counted(casualties, 'casualty', 'casualties'),
        )}
      </p>
      {#if casualties !== undefined}<RecordCard {ship} {state} />{/if}
    </div>
  </li>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 32% minmax(0, 1fr);
    align-items: center;
    gap: 12px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  .portrait {
    aspect-ratio: 164 / 75;
  }

  i {
    margin-right: 6px;
    font: italic 600 17px/1.15 var(--serif);
  }

  b {
    font-size: 12px;
    font-weight: 600;
  }

  .lost {
    color: var(--enemy);
  }
</style>
