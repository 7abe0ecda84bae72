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
    /** The way that she is turned on the page. With it the figures are written, upright. */
    turnedDeg?: number;
  }

  const { hull, points, damage, pxPerCm, turnedDeg }: Props = $props();

  const CLEAR_CM = 1.5;
  const WIDE_PX = 3;
  const FIGURE_PX = 11;
  const WEAK_SHARE = 0.25;

  const outer = $derived({
    lengthCm: hull.lengthCm + 2.6 * CLEAR_CM,
    beamCm: hull.beamCm + 2 * CLEAR_CM,
  });
  const places = $derived.by((): [HullSection, number, number][] => {
    const [along, across] = [outer.lengthCm, outer.beamCm].map(
      (cm) => cm / 2 + FIGURE_PX / pxPerCm,
    );
    return [
      ['port', 0, -(across ?? 0)],
      ['starboard', 0, across ?? 0],
      ['bow', along ?? 0, 0],
      ['stern', -(along ?? 0), 0],
    ];
  });
</script>

{#each places as [section, x, y] (section)}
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
      <text
        class="lettered"
        transform="translate({x} {y}) rotate({-turnedDeg}) scale({1 / pxPerCm})"
      >
        {left}
      </text>
    {/if}
  </g>
{/each}

<style>
  g {
    color: light-dark(#3d7a4c, #8fd0a0);
    pointer-events: none;
  }

  .weak {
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

  text {
    fill: var(--ink);
    font: 600 10.5px var(--sans);
  }

  .weak text {
    fill: currentColor;
  }
</style>
