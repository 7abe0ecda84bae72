<!-- @component WAR-6: the side's own minefields, and those of the enemy that it has found. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { fieldInWords } from '../forces/wording.ts';
  import { MINE, placed } from './shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  /** A port's own field would only crowd its name, until the chart is large enough to show it. */
  const LEAST_STANDING_PX = 6;

  const sitting = getSitting();
  const fields = $derived(
    sitting.desk.view.tasks.minefields.filter(
      ({ own, standing, radiusNm }) =>
        !own || !standing || radiusNm * frame.pxPerNm >= LEAST_STANDING_PX,
    ),
  );
</script>

{#each fields as field, index (index)}
  <g
    role="img"
    aria-label={fieldInWords(field)}
    class={[field.own && 'own']}
    transform={placed(frame, field.centre)}
  >
    <title>{fieldInWords(field)}</title>
    <circle r={field.radiusNm * frame.pxPerNm} />
    <path d={MINE} />
  </g>
{/each}

<style>
  g {
    color: var(--enemy);
    stroke: currentcolor;
  }

  .own {
    color: var(--own);
  }

  circle {
    fill: currentcolor;
    fill-opacity: 0.12;
    stroke-dasharray: 1 3;
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  path {
    fill: currentcolor;
    stroke-width: 1.2;
  }

  .own path {
    fill: var(--card);
  }
</style>
