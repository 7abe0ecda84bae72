<!-- @component The lettered squares and the chart's graduated border, drawn in pixels. -->
<script lang="ts">
  import type { ChartDrawing } from '../../../electron/api/types.ts';
  import type { Box, View } from './frame.ts';
  import { squareLabels } from './lettering.ts';

  interface Props {
    drawing: Pick<ChartDrawing, 'columns' | 'rows' | 'squareNm' | 'squares'>;
    view: View;
    taken: readonly Box[];
  }

  const { drawing, view, taken }: Props = $props();

  const BORDER_PX = 4;
  const GRADUATIONS_IN_A_SQUARE = 6;

  const squarePx = $derived(drawing.squareNm * view.k);
  const width = $derived(drawing.columns * squarePx);
  const height = $derived(drawing.rows * squarePx);

  function lines(count: number, line: (offsetPx: number) => string): string {
    return Array.from({ length: count + 1 }, (_, index) => line(index * squarePx)).join('');
  }

  const half = BORDER_PX / 2;
  const graduations = $derived(
    `M0 ${-half}H${width}M0 ${height + half}H${width}` +
      `M${-half} 0V${height}M${width + half} 0V${height}`,
  );
</script>

<g class="grid">
  <g transform="translate({view.x} {view.y})">
    <path class="lines" d={lines(drawing.columns, (x) => `M${x} 0V${height}`)} />
    <path class="lines" d={lines(drawing.rows, (y) => `M0 ${y}H${width}`)} />
    <path
      class="graduations"
      d={graduations}
      stroke-width={BORDER_PX}
      stroke-dasharray={squarePx / GRADUATIONS_IN_A_SQUARE}
    />
    <rect {width} {height} />
    <rect
      x={-BORDER_PX}
      y={-BORDER_PX}
      width={width + 2 * BORDER_PX}
      height={height + 2 * BORDER_PX}
    />
  </g>
  {#each squareLabels(drawing, view, taken) as { square, x, y } (square)}
    <text data-square={square} {x} {y} dy="9">{square}</text>
  {/each}
</g>

<style>
  path,
  rect {
    fill: none;
  }

  path {
    shape-rendering: crispEdges;
  }

  .lines {
    stroke: var(--grid-ink, var(--sea-ink));
    stroke-opacity: var(--grid-opacity, 0.24);
  }

  .graduations {
    stroke: var(--edge);
    stroke-opacity: 0.55;
  }

  rect {
    stroke: var(--edge);
    stroke-width: 0.8;
  }

  text {
    fill: var(--square-ink);
    font: 500 9px var(--sans);
  }
</style>
