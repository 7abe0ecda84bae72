<!-- @component The forces and their wakes. The enemy's wakes are dashed, and his hulls hollow. -->
<script lang="ts">
  import type { ChartFrame } from '../chart/base/frame.ts';
  import { HULL, placed, polyline } from '../chart/layers/shapes.ts';
  import { isInSight, type Underway } from './picture.ts';
  import { getProjector } from './projector.svelte.ts';

  const { frame, forces }: { frame: ChartFrame; forces: Underway[] } = $props();

  const projector = getProjector();
</script>

{#each forces as { track, position, courseDeg, wake, strength } (track.key)}
  {#if isInSight(track, projector.sight)}
    <g class={{ theirs: !track.ours }} opacity={strength * (track.bystander ? 0.4 : 1)}>
      <polyline points={polyline(frame, wake)} />
      {#if position}<path transform={placed(frame, position, courseDeg)} d={HULL} />{/if}
    </g>
  {/if}
{/each}

<style>
  g {
    color: var(--own);
  }

  .theirs {
    color: var(--enemy);
  }

  polyline {
    fill: none;
    stroke: currentcolor;
    stroke-linejoin: round;
    stroke-opacity: 0.8;
    stroke-width: 1.7;
  }

  .theirs polyline {
    stroke-dasharray: 6 2.5;
  }

  path {
    fill: currentcolor;
    stroke: var(--card);
  }

  .theirs path {
    fill: var(--card);
    stroke: currentcolor;
    stroke-width: 2.2;
  }
</style>
