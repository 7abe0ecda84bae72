<!-- @component WAR-1: reports, spreading and fading as they age, and the enemy in sight. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { gistOf } from '../forces/gist.ts';
  import { hasWayOut } from '../places.ts';
  import { DIAMOND, HULL, placed } from './shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  const HALF_FADED_MIN = 5 * 60;
  const MOST_CIRCLES = 5;
  const SIGNAL_RINGS_PX = [13, 20, 27];

  const sitting = getSitting();
  const { view, plot } = $derived(sitting.desk);
  const gists = $derived(gistOf(plot.reports));
  const touches = $derived(view.forces.flatMap((force) => force.touches));
</script>

<g clip-path="url(#neatline)">
  {#if hasWayOut(view)}<circle
      class="gate"
      transform={placed(frame, view.gate.position)}
      r={view.gate.radiusNm * frame.pxPerNm}
    />{/if}
  {#each gists.flatMap(({ others }) => others) as { id, position } (id)}
    <circle class="echo" transform={placed(frame, position)} r="2" />
  {/each}
  {#each gists as { report }, index (report.id)}
    {const { at, position, spreadNm, courseDeg } = $derived(report)}
    {const freshness = $derived(0.5 ** ((view.now - at) / HALF_FADED_MIN))}
    <g transform={placed(frame, position)}>
      {#if index < MOST_CIRCLES}
        <circle class="spread" r={spreadNm * frame.pxPerNm} opacity={freshness} />
      {/if}
      <g opacity={0.4 + 0.5 * freshness}>
        <path class="report" d={DIAMOND} />
        {#if courseDeg !== null}
          <path class="course" transform="rotate({courseDeg})" d="M0-7V-22m-3.5 6 3.5-6 3.5 6" />
        {/if}
      </g>
    </g>
  {/each}
</g>
{#each plot.signals as position, index (index)}
  {#each SIGNAL_RINGS_PX as r (r)}
    <circle class="signal" transform={placed(frame, position)} {r} />
  {/each}
{/each}
{#each touches as { position, courseDeg }, index (index)}
  <path class="sighted" transform={placed(frame, position, courseDeg)} d={HULL} />
{/each}

<style>
  .gate {
    fill: var(--brass);
    fill-opacity: 0.2;
    stroke: var(--brass);
    stroke-dasharray: 5 3;
  }

  .spread {
    fill: var(--enemy);
    fill-opacity: 0.08;
    stroke: var(--enemy);
    stroke-dasharray: 2 3;
  }

  .echo {
    fill: var(--enemy);
    opacity: 0.4;
  }

  .report,
  .sighted {
    fill: var(--enemy);
    stroke: var(--card);
  }

  .course {
    fill: none;
    stroke: var(--enemy);
    stroke-width: 1.4;
  }

  .signal {
    fill: none;
    stroke: var(--brass);
  }
</style>
