<!-- @component The routes that are being written for the enemy, on a chart with nothing else on it. -->
<script lang="ts">
  import type { ListedForce, Point } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import BaseChart from '../chart/base/BaseChart.svelte';
  import type { ChartFrame, PortTone } from '../chart/base/frame.ts';
  import { HULL, placed, polyline } from '../chart/layers/shapes.ts';
  import { placeAt } from '../chart/places.ts';
  import { Drafting } from './drafting.svelte.ts';

  const { forces }: { forces: ListedForce[] } = $props();

  const sitting = getSitting();
  const drafting = Drafting.of(sitting);
  const { view, night } = $derived(sitting.desk);
  const base = $derived.by(() => {
    const port = forces.find(({ id }) => id === drafting.plan?.forceId)?.port;
    return sitting.drawing.ports.find(({ id }) => id === port)?.position;
  });

  function portTone(portId: string): PortTone {
    return view.ports.find(({ id }) => id === portId)?.holder ?? 'neutral';
  }

  function pick(position: Point, portId: string | null): void {
    drafting.pick(position, placeAt(view, position, portId).port);
  }

  $effect(() => void drafting.reckon());
</script>

<BaseChart drawing={sitting.drawing} {night} {portTone} onpick={pick}>
  {#snippet children(frame: ChartFrame)}
    <g aria-hidden="true">
      {#if drafting.reckoned && typeof drafting.reckoned !== 'string'}
        <polyline points={polyline(frame, drafting.reckoned.track)} />
      {/if}
      {#each drafting.plan?.waypoints ?? [] as waypoint, index (index)}
        <g transform={placed(frame, waypoint)}><circle r="8" /><text>{index + 1}</text></g>
      {/each}
      {#if base}<path d={HULL} transform={placed(frame, base)} />{/if}
    </g>
  {/snippet}
</BaseChart>

<style>
  g {
    pointer-events: none;
  }

  polyline {
    fill: none;
    stroke: var(--enemy);
    stroke-linejoin: round;
    stroke-width: 1.7;
  }

  circle {
    fill: var(--card);
    stroke: var(--enemy);
    stroke-width: 1.5;
  }

  text {
    fill: var(--enemy);
    font: 600 10px var(--sans);
    dominant-baseline: central;
    text-anchor: middle;
  }

  path {
    fill: var(--enemy);
    stroke: var(--card);
  }
</style>
