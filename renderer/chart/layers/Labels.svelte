<script lang="ts">
  import type { SystemView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { labelsOf, setLabels } from './labels.ts';

  const { frame, systems }: { frame: ChartFrame; systems: SystemView[] } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { columns, rows, squareNm } = sitting.drawing;
  const labels = $derived(labelsOf(sitting.desk, plotter.reckoning, plotter.force, systems));
  const sheet = $derived({
    ...frame.toScreen({ x: 0, y: 0 }),
    width: columns * squareNm * frame.pxPerNm,
    height: rows * squareNm * frame.pxPerNm,
  });
</script>

{#each setLabels(labels, frame, sheet, sitting.desk.view.forces) as { text, tone, at }, index (index)}
  <text class={tone} {...at}>{text}</text>
{/each}

<style>
  text {
    fill: var(--own);
    font: 10.5px var(--sans);
    dominant-baseline: central;
    paint-order: stroke;
    stroke: var(--card);
    stroke-linejoin: round;
    stroke-opacity: 0.85;
    stroke-width: 3;
    text-anchor: middle;
  }

  .force {
    font-size: 11px;
    font-weight: 700;
  }

  .enemy {
    fill: var(--enemy);
    font-weight: 600;
  }

  .odds {
    font-weight: 600;
  }

  .gate {
    cursor: pointer;
    pointer-events: auto;
  }

  .gate,
  .weather {
    fill: var(--sea-ink);
    font: italic 500 13.5px var(--serif);
    stroke: var(--sea);
  }
</style>
