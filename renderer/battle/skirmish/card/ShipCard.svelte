<script lang="ts">
  import { capital, particulars } from '../../../words.ts';
  import { getOrders } from '../../orders/orders.svelte.ts';
  import OwnValuesLine from '../../OwnValuesLine.svelte';
  import { centimetres } from '../../sailing/wind/wind.ts';
  import CardHead from '../../ships/CardHead.svelte';
  import type { Standing } from '../../standings.ts';
  import { getTable } from '../../table.svelte.ts';
  import type { Career } from '../../timeline.ts';
  import { counted } from '../../wording.ts';
  import { modelAt } from '../deck/at-turn.ts';
  import { eyeOn } from '../eye.svelte.ts';
  import { menShown } from '../orders/foresight.ts';
  import { headOf, pieceOf, stateAt } from '../record.ts';
  import { helmInWords, LOSSES, troublesOf } from '../wording.ts';
  import DeckCard from './DeckCard.svelte';
  import Muster from './Muster.svelte';
  import { armamentOf, peopleOf, readinessOf, strengthOf } from './particulars.ts';

  const { career, standing }: { career: Career; standing: Standing } = $props();

  const table = getTable();
  const orders = getOrders();
  const eye = eyeOn(table);
  const { replay, playback, side } = $derived(table);
  const { place, own, ship } = $derived(career);
  const piece = $derived(pieceOf(replay, place));
  const state = $derived(stateAt(replay, place, playback.turn));
  const men = $derived(menShown(table, orders, playback.turn));
  const model = $derived(modelAt(replay, place, playback.turn, men, side));
  const { hers, others } = $derived(peopleOf(men, place));
  const kind = $derived.by(() => {
    if (piece?.kind === 'boat') return `Boat · ${counted(piece.oars, 'oar')}`;
    if (piece?.kind !== 'ship') return capital(ship.type);
    return `${capital(piece.size)} ${ship.type} · ${centimetres(piece.lengthCm)}`;
  });
  const fate = $derived(state?.kind === 'ship' && state.lost ? LOSSES[state.lost] : standing.fate);
  const troubles = $derived(
    state?.kind === 'ship' && state.lost !== 'sunk' ? troublesOf(state) : [],
  );
</script>

<CardHead name={ship.name} ashore={ship.shore !== undefined}>
  <span class="aside">{kind}</span>
</CardHead>
<OwnValuesLine {ship} />
{#if piece && state && model}
  <DeckCard
    {piece}
    {state}
    {model}
    {own}
    ringed={eye.figure === null ? [] : [String(eye.figure)]}
    onpoint={eye.point}
  />
  {#if fate !== null || troubles.length > 0}
    <p class="hurt">{capital([fate, ...troubles].filter(Boolean).join(', '))}</p>
  {/if}
  {#if !eye.mustering}
    <dl>
      {#if state.kind === 'ship' && state.lost !== 'sunk'}
        <dt>Sail</dt>
        <dd>
          {particulars(
            centimetres(state.moveCm),
            state.anchored ? 'at anchor' : helmInWords(state.runCm, headOf(replay).changeCm),
          )}
        </dd>
      {/if}
      {#if piece.guns.length > 0}
        <dt>Guns</dt>
        <dd>{armamentOf(piece.guns)}<br />{readinessOf(model.guns)}</dd>
      {/if}
    </dl>
  {/if}
  <details class="fold" bind:open={eye.mustering}>
    <summary aria-keyshortcuts="U">
      <span>
        <b>Muster</b> <kbd class="aside">U</kbd> ·
        {strengthOf(piece.kind === 'boat' ? others : hers) || 'Nobody aboard'}
      </span>
    </summary>
    {#if eye.mustering}
      <div class="muster">
        <Muster
          men={[...hers, ...others]}
          ownSide={side}
          pointed={eye.figure}
          onpoint={(figure: number | null) => (eye.figure = figure)}
        />
      </div>
    {/if}
  </details>
{/if}

<style>
  .aside,
  p,
  dl,
  summary {
    font-size: clamp(11px, 1.15vh, 13px);
    line-height: 1.3;
  }

  dl {
    display: grid;
    grid-template-columns: 36px minmax(0, 1fr);
    margin: 3px 0 0;
  }

  dt {
    color: var(--muted);
  }

  dd {
    margin: 0;
  }

  b {
    font-weight: 600;
  }

  .hurt {
    color: var(--enemy);
    font-weight: 600;
  }

  .muster {
    max-height: clamp(96px, 62vh - 300px, 420px);
    overflow-y: auto;
    scrollbar-width: thin;
  }
</style>
