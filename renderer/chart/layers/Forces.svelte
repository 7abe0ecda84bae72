<!-- @component Our forces. The keyboard chooses them from the list, so they take only clicks. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { harboursOf, type Harbour } from '../forces/berths.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { HULL, isWithForce, markedForces, placed } from './shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { view } = $derived(sitting.desk);

  /** Each click on a port's counter brings up the next force that lies there. */
  function chooseNext({ forces }: Harbour): void {
    const place = forces.findIndex(({ id }) => id === plotter.force?.id);
    plotter.select((forces[place + 1] ?? forces[0]).id);
  }
</script>

{#each harboursOf(view) as harbour (harbour.port)}
  {const { port, name, forces } = $derived(harbour)}
  <g
    class={[
      'harbour',
      plotter.force?.port === port && 'chosen',
      plotter.draft?.rerouted && 'passive',
    ]}
    aria-hidden="true"
    data-no-pan
    transform={placed(frame, forces[0].position)}
    onclick={() => chooseNext(harbour)}
  >
    <title>{name}: {forces.map((force) => force.name).join(', ')}</title>
    <circle r="9.5" />
    <rect x="-5.5" y="-5.5" width="11" height="11" rx="3" />
    <text>{forces.length}</text>
  </g>
{/each}
{#each markedForces(view).filter(({ port }) => port === null) as force (force.id)}
  {const chosen = $derived(isWithForce(force, plotter.force))}
  <!-- While a route is being plotted, a click goes through to the sea or the port beneath. -->
  <g
    class={[chosen && 'chosen', plotter.draft?.rerouted && 'passive']}
    aria-hidden="true"
    data-no-pan
    data-force={force.id}
    transform={placed(frame, force.position, force.courseDeg)}
    onclick={() => plotter.select(force.id)}
  >
    <title>{force.name}</title>
    <circle r="12" />
    <path d={HULL} transform={force.operation ? undefined : 'scale(0.8)'} />
  </g>
{/each}

<style>
  g {
    cursor: pointer;
  }

  .passive {
    pointer-events: none;
  }

  circle {
    fill: transparent;
  }

  g:hover circle,
  .chosen circle {
    fill: var(--card);
    fill-opacity: 0.45;
    stroke: var(--own);
  }

  text {
    fill: var(--card);
    font: 700 9px var(--sans);
    dominant-baseline: central;
    text-anchor: middle;
  }

  rect,
  path {
    fill: var(--own);
    stroke: var(--card);
    stroke-width: 1.2;
  }
</style>
