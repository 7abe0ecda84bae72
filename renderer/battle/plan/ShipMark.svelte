<script lang="ts">
  import type { Standing } from '../standings.ts';
  import { getTable } from '../table.svelte.ts';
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

  const { rules } = getTable();
  const { ship, lengthPx, pose } = $derived(plot);
  const sign = $derived(rules.models && ship.type === 'battery' ? null : signOf(ship));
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
  {#if sign || !rules.models}
    <circle class={['reach', { chosen }]} r={lengthPx / 2 + (chosen ? 4 : 1)} />{/if}
  {#if sign}
    <g class={{ lost }} transform="scale({lengthPx / SITE_PX.full})">
      <Sign
        kind={sign}
        height={ship.shore?.height ?? 'sea level'}
        facingDeg={sign === 'battery' ? pose.courseDeg : 0}
      />
    </g>
    {#if lost}<path class="cross" d="M-6 -6L6 6M-6 6L6 -6" />{/if}
  {:else}
    <rules.Hull {plot} {standing} />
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

  .stale {
    opacity: 0.55;
  }

  .lost {
    opacity: 0.5;
  }

  .aimable:hover .reach {
    stroke: var(--enemy);
    stroke-dasharray: 3 2;
    stroke-width: 1.5;
  }

  .cross {
    stroke: var(--ink);
    stroke-width: 1.6;
  }
</style>
