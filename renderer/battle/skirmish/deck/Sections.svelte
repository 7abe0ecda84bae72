<!-- @component SKM-1: a gauge round each section of her hull, with the points that it has left. -->
<script lang="ts">
  import type { Section } from '../../../../electron/api/types.ts';
  import type { Dimensions, HullSection } from './model.ts';
  import { sectionLine } from './timbers.ts';

  interface Props {
    hull: Dimensions;
    points: Record<Section, number>;
    damage: Record<Section, number>;
    pxPerCm: number;
    /** The way that she is turned on the page. With it, only the sections that are hurt are shown, each with its figure. */
    turnedDeg?: number;
  }

  const { hull, points, damage, pxPerCm, turnedDeg }: Props = $props();

  const CLEAR_CM = 1.3;
  const WIDE_PX = 2.4;
  const WEAK_SHARE = 0.25;

  const outer = $derived({
    lengthCm: hull.lengthCm + 2.6 * CLEAR_CM,
    beamCm: hull.beamCm + 2 * CLEAR_CM,
  });
  const places = $derived<[HullSection, number, number][]>([
    ['port', 0, -outer.beamCm / 2],
    ['starboard', 0, outer.beamCm / 2],
    ['bow', outer.lengthCm / 2, 0],
    ['stern', -outer.lengthCm / 2, 0],
  ]);
  const shown = $derived(
    places.filter(([section]) => turnedDeg === undefined || damage[section] > 0),
  );
</script>

{#each shown as [section, x, y] (section)}
  {const left = $derived(Math.max(0, points[section] - damage[section]))}
  {const d = $derived(sectionLine(outer, section, 0.5))}
  <g class={{ weak: left <= WEAK_SHARE * points[section] }} data-section={section}>
    <path class="whole" {d} stroke-width={WIDE_PX / pxPerCm} />
    <path
      {d}
      stroke-width={WIDE_PX / pxPerCm}
      pathLength={points[section]}
      stroke-dasharray="{left} {points[section]}"
    />
    {#if turnedDeg !== undefined}
      <g transform="translate({x} {y}) rotate({-turnedDeg}) scale({1 / pxPerCm})">
        <circle r="8" /><text>{left}</text>
      </g>
    {/if}
  </g>
{/each}

<style>
  g[data-section] {
    color: light-dark(#3d7a4c, #8fd0a0);
    pointer-events: none;
  }

  g.weak {
    color: var(--enemy);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
  }

  .whole {
    stroke: var(--ink);
    opacity: 0.16;
  }

  circle {
    fill: var(--card);
    stroke: currentColor;
  }

  text {
    fill: var(--ink);
    font: 600 10px var(--sans);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .weak text {
    fill: currentColor;
  }
</style>
