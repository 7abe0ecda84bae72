<!-- @component Twilight and darkness over the chart, drawn in nautical miles. -->
<script lang="ts">
  import type { Night } from '../../../electron/api/types.ts';
  import type { Size } from './frame.ts';

  const { night, chartNm }: { night: Night; chartNm: Size } = $props();
  const id = $props.id();

  /** How far across the twilight each corner lies: 0 or less by day, and 1 or more in the dark. */
  const shares = $derived.by(() => {
    const { dayEdge: from, darkEdge: to } = night;
    const [east, south] = [to.x - from.x, to.y - from.y];
    const shareAt = (x: number, y: number): number =>
      ((x - from.x) * east + (y - from.y) * south) / (east ** 2 + south ** 2);
    return [0, chartNm.width].flatMap((x) => [0, chartNm.height].map((y) => shareAt(x, y)));
  });
</script>

<linearGradient
  {id}
  gradientUnits="userSpaceOnUse"
  x1={night.dayEdge.x}
  y1={night.dayEdge.y}
  x2={night.darkEdge.x}
  y2={night.darkEdge.y}
>
  <stop offset="0" stop-opacity="0" />
  <stop offset="0.2" stop-opacity="0.25" />
  <stop offset="0.8" stop-opacity="0.65" />
  <stop offset="1" stop-opacity="1" />
</linearGradient>
<!-- A gradient is slow to paint, even where it is all of one shade. -->
{#if Math.max(...shares) > 0}
  <rect {...chartNm} fill={Math.min(...shares) < 1 ? `url(#${id})` : 'var(--night)'} />
{/if}

<style>
  stop {
    stop-color: var(--night);
  }
</style>
