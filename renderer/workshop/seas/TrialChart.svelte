<!-- @component The sea as it will be in play, with the route that is being tried. -->
<script lang="ts">
  import type { ChartDrawing, Point } from '../../../electron/api/types.ts';
  import BaseChart from '../../chart/base/BaseChart.svelte';
  import type { ChartFrame } from '../../chart/base/frame.ts';
  import { ALL_DAY } from '../../reveal/picture.ts';
  import { getEasel } from './easel.svelte.ts';
  import type { Trial } from './trial.svelte.ts';

  const { drawing, trial }: { drawing: ChartDrawing; trial: Trial } = $props();

  const easel = getEasel();

  function pick({ x, y }: Point, portId: string | null): void {
    const port = easel.sea.ports.find(({ id }) => id === portId);
    trial.click(port?.at ?? { x: x / drawing.squareNm, y: y / drawing.squareNm });
  }

  function shown({ toScreen }: ChartFrame, { x, y }: Point): Point {
    return toScreen({ x: x * drawing.squareNm, y: y * drawing.squareNm });
  }
</script>

<BaseChart {drawing} night={ALL_DAY} portTone={() => 'neutral'} onpick={pick}>
  {#snippet children(frame: ChartFrame)}
    <polyline
      points={trial.route?.track
        .map((turn) => shown(frame, turn))
        .map(({ x, y }) => `${x},${y}`)
        .join(' ')}
    />
    {#each trial.ends.filter((end) => end !== undefined) as end, index (index)}
      {const { x, y } = $derived(shown(frame, end))}
      <circle cx={x} cy={y} r="6" />
    {/each}
  {/snippet}
</BaseChart>

<style>
  polyline,
  circle {
    fill: none;
    stroke: var(--own);
    stroke-width: 2;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
