<!-- @component The chart at the minute shown: as it truly was, or as one side had it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Point } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import BaseChart from '../chart/base/BaseChart.svelte';
  import type { ChartFrame, PortTone } from '../chart/base/frame.ts';
  import ProseText from '../log/ProseText.svelte';
  import BeliefLayer from './BeliefLayer.svelte';
  import NameLayer from './NameLayer.svelte';
  import { ALL_DAY, beliefsAt, forcesAt, milesBetween } from './picture.ts';
  import { placesOf } from './pins.ts';
  import { getProjector } from './projector.svelte.ts';
  import SkyLayer from './SkyLayer.svelte';
  import ThreadLayer from './ThreadLayer.svelte';
  import TrackLayer from './TrackLayer.svelte';

  const MARGIN_NM = 50;
  const PICKED_NM = 15;
  /** For how long, in seconds of play, a moment's words stay on the chart. */
  const CAPTION_S = 2;

  const sitting = getSitting();
  const { columns, rows, squareNm } = sitting.drawing;
  const projector = getProjector();
  const { span, at, sight } = $derived(projector);
  const forces = $derived(span ? forcesAt(span, at) : []);
  const beliefs = $derived(span ? beliefsAt(span, forces, at, sight) : []);
  const passed = $derived(
    (span?.moments ?? []).filter((moment) => moment.at <= at && moment.position !== null),
  );
  const caption = $derived(
    projector.playing && sight === 'truth'
      ? passed.findLast(
          (moment) =>
            moment.kind !== 'passage' &&
            (moment.kind !== 'order' || moment.thread.length > 0) &&
            at - moment.at <= CAPTION_S * projector.pace * 60,
        )
      : undefined,
  );
  let chart: { show: (positions: Point[], marginNm: number) => void } | undefined = $state();

  function portTone(portId: string): PortTone {
    return sitting.desk.view.ports.find(({ id }) => id === portId)?.holder ?? 'neutral';
  }

  function pick(place: Point): void {
    const picked = passed.findLast(
      ({ position }) => position !== null && milesBetween(position, place) <= PICKED_NM,
    );
    if (picked) projector.open(picked);
  }

  $effect(() => {
    const { opened, step, outline } = projector;
    const known = opened ? placesOf(opened, step) : [];
    const whole = outline.bounds ?? [
      { x: 0, y: 0 },
      { x: columns * squareNm, y: rows * squareNm },
    ];
    if (chart) untrack(() => chart?.show(known.length > 0 ? known : whole, MARGIN_NM));
  });
</script>

<div class="chart" aria-busy={!span}>
  <!-- The coast is slow to paint, so the night, which moves, is drawn over it and not with it. -->
  <BaseChart drawing={sitting.drawing} night={ALL_DAY} {portTone} onpick={pick} bind:this={chart}>
    {#snippet children(frame: ChartFrame)}
      <g aria-hidden="true"><SkyLayer {frame} /></g>
      <g aria-hidden="true">
        <BeliefLayer {frame} {beliefs} />
        <TrackLayer {frame} {forces} />
        <ThreadLayer {frame} {passed} />
        <NameLayer {frame} {forces} {beliefs} />
      </g>
    {/snippet}
  </BaseChart>
  {#if caption}<p class="card prose"><ProseText prose={caption.prose} /></p>{/if}
</div>

<style>
  .chart {
    position: relative;
  }

  /* Each is a layer of its own, so that a ship's move repaints neither the grid nor the sky. */
  g {
    pointer-events: none;
    will-change: transform;
  }

  p {
    position: absolute;
    inset: auto 56px 14px;
    max-width: 640px;
    margin: auto;
    font-size: 16px;
    pointer-events: none;
  }
</style>
