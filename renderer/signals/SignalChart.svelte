<!-- @component Where a signal came from, how far it has spread, and the way there. -->
<script lang="ts">
  import type { Point, Pursuit, Signal, WordedReport } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import BaseChart from '../chart/base/BaseChart.svelte';
  import type { ChartFrame, PortTone } from '../chart/base/frame.ts';
  import { DIAMOND, HULL, placed, polyline } from '../chart/layers/shapes.ts';

  interface Props {
    signal: Signal | undefined;
    current: WordedReport | undefined;
    pursuit: Pursuit | null;
  }

  const { signal, current, pursuit }: Props = $props();

  const MARGIN_NM = 45;
  const SIGNAL_RINGS_PX = [3, 11, 18, 25];

  const sitting = getSitting();
  const { view, night } = $derived(sitting.desk);
  const report = $derived(signal?.kind === 'received' ? signal.report : undefined);
  const position = $derived(signal?.kind === 'sent' ? signal.from?.position : report?.position);
  const spreadNm = $derived(current?.spreadNm ?? report?.errorNm ?? 0);
  const track = $derived((current?.atSea && pursuit?.chase?.track) || []);
  let chart: { show: (positions: Point[], marginNm: number) => void } | undefined = $state();

  function portTone(portId: string): PortTone {
    return view.ports.find(({ id }) => id === portId)?.holder ?? 'neutral';
  }

  $effect(() => {
    if (!position) return;
    const reachNm = Math.max(spreadNm, MARGIN_NM);
    const circle = [-reachNm, reachNm].map((nm) => ({ x: position.x + nm, y: position.y + nm }));
    chart?.show([...circle, ...track], MARGIN_NM / 2);
  });
</script>

<BaseChart drawing={sitting.drawing} {night} {portTone} onpick={() => undefined} bind:this={chart}>
  {#snippet children(frame: ChartFrame)}
    <g aria-hidden="true">
      {#if position && report}
        <g transform={placed(frame, position)}>
          <circle class="spread" r={spreadNm * frame.pxPerNm} />
          <circle class="spread" r={report.errorNm * frame.pxPerNm} />
          <path class="report" d={DIAMOND} />
          {#if report.courseDeg !== null}
            <path class="course" transform="rotate({report.courseDeg})" d="M0-7V-24m-4 7 4-7 4 7" />
          {/if}
        </g>
      {:else if position}
        {#each SIGNAL_RINGS_PX as r (r)}
          <circle class="signal" transform={placed(frame, position)} {r} />
        {/each}
      {/if}
      {#if current}
        <polyline points={polyline(frame, track)} />
        {#each view.forces as force (force.id)}
          {const chasing = $derived(track.length > 0 && force.id === pursuit?.forceId)}
          {#if chasing || force.port === null}
            <path
              class="force"
              opacity={chasing ? 1 : 0.45}
              transform={placed(frame, force.position, force.courseDeg)}
              d={HULL}
            />
          {/if}
          {#if chasing}<text transform={placed(frame, force.position)} y="21">
              {force.name}
            </text>{/if}
        {/each}
      {/if}
    </g>
  {/snippet}
</BaseChart>

<style>
  .spread {
    fill: var(--enemy);
    fill-opacity: 0.09;
    stroke: var(--enemy);
    stroke-dasharray: 2 3;
  }

  .report {
    fill: var(--enemy);
    stroke: var(--card);
  }

  .course,
  .signal,
  polyline {
    fill: none;
    stroke: var(--own);
    stroke-width: 1.5;
  }

  .course {
    stroke: var(--enemy);
  }

  polyline {
    stroke-dasharray: 5 3;
  }

  .force {
    fill: var(--own);
    stroke: var(--card);
  }

  text {
    fill: var(--own);
    stroke: var(--sea);
    stroke-width: 3;
    font: 600 11px var(--sans);
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
