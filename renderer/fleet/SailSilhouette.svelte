<!-- @component A sailing ship from abeam, small and in one colour, to stand in a row with others. -->
<script lang="ts">
  import type { SailingClass } from '../../electron/api/types.ts';
  import { elevationOf } from '../battle/sailing/ship/profile.ts';
  import { decksOf, standingOf } from './sail-plan.ts';

  interface Props {
    shipClass: Pick<SailingClass, 'type' | 'sail' | 'lengthM'>;
    mastsLost: number;
    underWay: boolean;
  }

  const { shipClass, mastsLost, underWay }: Props = $props();

  const LONGEST_M = 57;
  /** Less than one, so that a boat can still be made out beside a three-decker. */
  const SCALE_POWER = 0.5;
  const SWEEPS = 7;

  const { type, sail, lengthM } = $derived(shipClass);
  const scale = $derived(Math.min(1, (lengthM / LONGEST_M) ** SCALE_POWER));
  const isRowed = $derived(type === 'gunboat');
  const decks = $derived(decksOf(sail));
  const railY = $derived(isRowed ? -7 : -5 - 3.5 * decks);
  const { spars, sails } = $derived(
    elevationOf(
      { rig: sail.rig, standing: standingOf(sail, mastsLost), canvas: underWay ? 1 : 0 },
      railY,
    ),
  );
</script>

<svg viewBox="{-62 * scale} -70 {150 * scale} 70" style:--scale={scale} aria-hidden="true">
  <g transform="scale({scale})">
    <path class="spars" d={spars} />
    {#each sails as d, place (place)}<path class="sail" {d} />{/each}
    <path d="M-46 0L-52 {railY - 3}H-28l2 2H28l2 -1.2H48L56 {railY - 2}Q48 {railY + 4} 45 0Z" />
    {#if isRowed}
      {#each { length: SWEEPS }, oar}<path class="spars" d="M{11 * oar - 28} -15l-9 15" />{/each}
    {:else if type !== 'merchantman'}
      {#each { length: decks }, deck}<path class="ports" d="M-42 {-4.5 - 3.9 * deck}H44" />{/each}
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    overflow: hidden;
    width: calc(0.9 * var(--tile) * var(--scale));
    margin-inline: auto;
    fill: currentColor;
  }

  .spars {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.3;
  }

  .sail {
    fill: color-mix(in srgb, currentColor 22%, var(--card));
    stroke: currentColor;
    stroke-width: 0.6;
  }

  .ports {
    stroke: var(--card);
    stroke-dasharray: 4 2.5;
    stroke-width: 1.6;
  }
</style>
