<script lang="ts">
  import { getOrders } from '../../orders/orders.svelte.ts';
  import type { Plot } from '../../plan/plotting.ts';
  import Sign from '../../plan/Sign.svelte';
  import { aids } from '../../sailing/aids.svelte.ts';
  import { windOffBow } from '../../sailing/wind/wind.ts';
  import { getTable } from '../../table.svelte.ts';
  import { modelAt } from '../deck/at-turn.ts';
  import Battery from '../deck/Battery.svelte';
  import Deck from '../deck/Deck.svelte';
  import Sections from '../deck/Sections.svelte';
  import { outlineOf } from '../deck/timbers.ts';
  import { eyeOn } from '../eye.svelte.ts';
  import { isMoving, menShown } from '../orders/foresight.ts';
  import { breezeAt, pieceOf, stateAt } from '../record.ts';

  const { plot }: { plot: Plot } = $props();

  const PLANKED_FROM_PX_PER_CM = 2.6;
  const RIPPLES_CM = [2.5, 5.5, 9];
  /** Yards are braced afresh only so often, as she turns. */
  const BRACE_DEG = 15;

  const table = getTable();
  const orders = getOrders();
  const eye = eyeOn(table);
  const { replay, playback, side, chosen } = $derived(table);
  const { place, own, sight, sunkAt } = $derived(plot);
  const piece = $derived(pieceOf(replay, place));
  /** A boat is manned as the turn begins in which she is launched. */
  const turn = $derived.by(() => {
    const before = Math.floor(playback.time);
    const then = piece?.kind === 'boat' ? stateAt(replay, place, before) : undefined;
    return then?.kind === 'boat' && then.state === 'stowed' ? Math.ceil(playback.time) : before;
  });
  const state = $derived(stateAt(replay, place, turn));
  const model = $derived(modelAt(replay, place, turn, menShown(table, orders, turn), side));
  const pxPerCm = $derived(plot.lengthPx / (piece?.lengthCm ?? 1));
  const turnedDeg = $derived(plot.pose.courseDeg - 90);
  const windOffBowDeg = $derived(
    windOffBow(
      breezeAt(replay, playback.time),
      Math.round(plot.pose.courseDeg / BRACE_DEG) * BRACE_DEG,
    ),
  );
  const ringed = $derived(eye.figure === null ? [] : [String(eye.figure)]);
  const plain = $derived(pxPerCm < PLANKED_FROM_PX_PER_CM);
  const going = $derived(sunkAt === turn || (state?.kind === 'ship' && state.sinksIn !== null));
  /** While the player slides along the move, it is the model there that he is looking at. */
  const left = $derived(orders.lookingAhead && (eye.step ?? 0) > 0 && isMoving(orders, place));
  const hoisted = $derived(state?.kind === 'boat' && state.state === 'stowed');
</script>

{#if piece && model}
  {const hull = $derived(outlineOf(model))}
  {const gone = $derived(sunkAt !== null && turn > sunkAt)}
  <g class={{ left: left || hoisted }} transform="rotate({turnedDeg}) scale({pxPerCm})">
    {#if piece.kind === 'site'}
      {#if place === chosen}
        <circle class="chosen" r={model.lengthCm / 2} stroke-width={3 + 12 / pxPerCm} />
      {/if}
      <Battery {model} {own} {plain} {ringed} onpoint={eye.point} />
    {:else if gone || sight === 'lost'}
      <path class="wreck" d={hull} />
    {:else}
      {#each going ? RIPPLES_CM : [] as cm (cm)}
        <ellipse rx={model.lengthCm / 2 + cm} ry={model.beamCm / 2 + cm} />
      {/each}
      {#if place === chosen}<path class="chosen" d={hull} stroke-width={11 / pxPerCm} />{/if}
      <path
        class="shadow"
        d={hull}
        transform="rotate({-turnedDeg}) translate(0.7 1.1) rotate({turnedDeg})"
      />
      <g class={{ foundered: sunkAt === turn }}>
        <Deck {model} {own} {plain} {ringed} {windOffBowDeg} onpoint={eye.point} />
      </g>
      {#if going}<path class="awash" d={hull} />{/if}
      {#if aids.shown && (!plain || place === chosen) && piece.kind === 'ship' && state?.kind === 'ship' && !state.lost}
        <Sections hull={piece} points={piece.points} damage={state.damage} {pxPerCm} {turnedDeg} />
      {/if}
    {/if}
  </g>
  {#if gone && piece.kind === 'ship'}<Sign kind="wreck" />{/if}
{/if}

<style>
  .wreck {
    fill: var(--outline);
    fill-opacity: 0.06;
    stroke: var(--outline);
    stroke-dasharray: 2 2;
    vector-effect: non-scaling-stroke;
  }

  .chosen {
    fill: none;
    stroke: var(--brass);
    stroke-linejoin: round;
    opacity: 0.6;
  }

  .shadow {
    fill: #0b1c26;
    opacity: 0.25;
  }

  .left {
    opacity: 0.22;
  }

  .foundered {
    opacity: 0.5;
  }

  .awash {
    fill: var(--flood);
    opacity: 0.3;
    pointer-events: none;
  }

  ellipse {
    fill: none;
    stroke: var(--foam);
    stroke-width: 0.7;
    pointer-events: none;
  }
</style>
