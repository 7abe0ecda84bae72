<script lang="ts">
  import { HULL } from '../shapes.ts';
  import type { Standing } from '../standings.ts';
  import { SITE_PX, type Plot } from './plotting.ts';
  import Sign from './Sign.svelte';
  import { signOf } from './signs.ts';

  interface Props {
    plot: Plot;
    standing: Standing | undefined;
    chosen?: boolean;
    /** A click on her gives an order. */
    aimable?: boolean;
    onchoose?: () => void;
  }

  const { plot, standing, chosen = false, aimable = false, onchoose }: Props = $props();

  /** Shorter than this, a hull is drawn broader than life, and without her upperworks. */
  const DETAILED_PX = 24;

  const { ship, lengthPx, pose } = $derived(plot);
  const detailed = $derived(lengthPx >= DETAILED_PX);
  const sign = $derived(signOf(ship));
  const stale = $derived(plot.sight === 'lost');
  const lost = $derived(Boolean(standing?.fate));
</script>

<!-- The list of ships offers the same choice to the keyboard. -->
<g
  role="presentation"
  class={{ enemy: !plot.own, aimable, stale }}
  data-ship={ship.name}
  transform="translate({plot.at.x} {plot.at.y})"
  onclick={onchoose}
>
  <title>{ship.name}{aimable ? ': click to aim' : stale ? ': last seen here' : ''}</title>
  <circle class={['reach', { chosen }]} r={lengthPx / 2 + (chosen ? 4 : 1)} />
  {#if sign}
    <g class={{ lost }} transform="scale({lengthPx / SITE_PX.full})">
      <Sign
        kind={sign}
        height={ship.shore?.height ?? 'sea level'}
        facingDeg={sign === 'battery' ? pose.courseDeg : 0}
      />
    </g>
    {#if lost}<path class="cross" d="M-6 -6L6 6M-6 6L6 -6" />{/if}
  {:else if plot.sunk}
    <Sign kind="wreck" />
  {:else}
    <g transform="rotate({pose.courseDeg - 90}) scale({lengthPx})">
      <path class="hull" d={HULL} transform="scale(1 {detailed ? 1.1 : 1.5})" />
      {#if detailed}
        <rect class="works" x="-0.17" y="-0.04" width="0.3" height="0.08" rx="0.03" />
        <circle class="works" cx="0.25" r="0.04" />
        <circle class="works" cx="-0.3" r="0.04" />
      {/if}
    </g>
    {#if standing?.fate === 'Struck'}<path class="flag" d="M0 0V-15H9V-9H0" />{/if}
  {/if}
</g>

<style>
  g[role] {
    --outline: var(--own);
    --deck: var(--own);
    --works: var(--card);
    cursor: pointer;
  }

  g.enemy {
    --outline: var(--enemy);
    --deck: var(--card);
    --works: var(--enemy);
  }

  .reach {
    fill: transparent;
  }

  .reach.chosen {
    fill: color-mix(in srgb, var(--brass) 22%, transparent);
    stroke: var(--brass);
    stroke-width: 1.5;
  }

  .hull {
    fill: var(--deck);
    stroke: var(--outline);
    stroke-width: 1.4;
    vector-effect: non-scaling-stroke;
  }

  .stale {
    opacity: 0.55;
  }

  .stale .hull {
    fill: none;
    stroke-dasharray: 2 2;
  }

  .works {
    fill: var(--works);
  }

  .lost {
    opacity: 0.5;
  }

  .aimable:hover .reach {
    stroke: var(--enemy);
    stroke-dasharray: 3 2;
    stroke-width: 1.5;
  }

  .flag {
    fill: #ffffff;
    stroke: #1f2530;
    stroke-width: 0.9;
  }

  .cross {
    stroke: var(--ink);
    stroke-width: 1.6;
  }
</style>
