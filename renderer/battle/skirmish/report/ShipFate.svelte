<script lang="ts">
  import { capital, particulars } from '../../../words.ts';
  import type { ShipAtEnd } from '../../report/ship-at-end.ts';
  import { counted } from '../../wording.ts';
  import DeckCard from '../card/DeckCard.svelte';
  import Muster from '../card/Muster.svelte';
  import { peopleOf, strengthOf } from '../card/particulars.ts';
  import { modelAt } from '../deck/at-turn.ts';
  import { hitsIn, menAt, pieceOf, shipStateAt, shotsTo, turnOf } from '../record.ts';
  import { LOSSES, troublesOf } from '../wording.ts';

  const { replay, career, casualties }: ShipAtEnd = $props();

  const { place, own, ship } = $derived(career);
  const turn = $derived(replay.turns.length - 1);
  const ownSide = $derived(own ? ship.side : 1 - ship.side);
  const piece = $derived(pieceOf(replay, place));
  const left = $derived(shipStateAt(replay, place, turn));
  const men = $derived(menAt(replay, turn));
  const model = $derived(modelAt(replay, place, turn, men, ownSide));
  const { hers } = $derived(peopleOf(men, place));
  const shots = $derived(shotsTo(replay, turn));
  const lostIn = $derived(
    replay.turns.findLastIndex((each) =>
      turnOf(each).events.some((event) => event.kind === 'lost' && event.ship === place),
    ),
  );
  let pointed = $state<number | null>(null);
</script>

{#if piece?.kind === 'ship' && left && model}
  <li class={{ known: casualties !== undefined }}>
    {#if casualties !== undefined}
      <DeckCard
        {piece}
        state={left}
        {model}
        {own}
        ringed={pointed === null ? [] : [String(pointed)]}
      />
    {/if}
    <div>
      <p>
        <i>{ship.name}</i>
        <b class={{ lost: left.lost }}>
          {left.lost
            ? `${LOSSES[left.lost]}${lostIn > 0 ? ` in turn ${lostIn}` : ''}`
            : capital(troublesOf(left).join(', ') || 'afloat')}
        </b>
      </p>
      <p class="aside">
        {particulars(
          `${counted(hitsIn(shots.filter((shot) => shot.ship === place)), 'hit')} made`,
          `${hitsIn(shots.filter(({ target }) => target === place)) || 'none'} taken`,
          casualties !== undefined && counted(casualties, 'casualty', 'casualties'),
        )}
      </p>
      {#if piece.menAFigure > 1}<p class="aside">
          A figure is {piece.menAFigure} men.
        </p>{/if}
    </div>
    {#if casualties !== undefined}
      <details class="fold">
        <summary>Muster: {strengthOf(hers)}</summary>
        <Muster
          men={hers}
          {ownSide}
          {pointed}
          onpoint={(figure: number | null) => (pointed = figure)}
        />
      </details>
    {/if}
  </li>
{/if}

<style>
  li {
    display: grid;
    align-items: start;
    gap: 2px 14px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  .known {
    grid-template-columns: minmax(244px, 46%) minmax(0, 1fr);
  }

  details {
    grid-column: 1 / -1;
  }

  i {
    margin-right: 6px;
    font: italic 600 17px/1.15 var(--serif);
  }

  b,
  summary {
    font-size: 12px;
  }

  b {
    font-weight: 600;
  }

  .lost {
    color: var(--enemy);
  }
</style>
