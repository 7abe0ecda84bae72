<!-- @component A ship from abeam. A damaged one sits lower, and down by the head. -->
<script lang="ts">
  import type { SailingClass } from '../../electron/api/types.ts';
  import { profileOf, shareOfBerth, type Figures } from './profile.ts';
  import SailPlan from './SailPlan.svelte';
  import SailSilhouette from './SailSilhouette.svelte';

  interface Props {
    figures: Figures | (SailingClass & Pick<Figures, 'funnels'>) | undefined;
    hullDamage?: number;
    mastsLost?: number;
    steaming?: boolean;
    /** She fills the width, and shows her rigging. */
    large?: boolean;
  }

  const {
    figures,
    hullDamage = 0,
    mastsLost = 0,
    steaming = false,
    large = false,
  }: Props = $props();

  const profile = $derived(figures && !figures.sail && profileOf(figures));
  const scale = $derived(large || !figures ? 1 : shareOfBerth(figures.lengthM));
</script>

{#if figures?.sail && large}<SailPlan
    shipClass={figures}
    {hullDamage}
    {mastsLost}
  />{:else if figures?.sail}<SailSilhouette
    shipClass={figures}
    {mastsLost}
    underWay={steaming}
  />{:else}<svg
    viewBox="{-52 * scale} -32 {104 * scale} 32"
    style:--scale={scale}
    class={{ large }}
    aria-hidden="true"
  >
    {#if profile}
      <g transform="scale({scale}) translate(-50 {hullDamage * 2}) rotate({hullDamage * 2} 30 0)">
        {#if steaming}
          {#each profile.funnelTops as { x, y } (x)}
            <path class="smoke" d="M{x + 1} {y}q-2-6-22-8q9 3 12 5t7 3z" />
          {/each}
        {/if}
        {#if large}<path class="rigging" d={profile.rigging} />{/if}
        <path class="spars" d={profile.spars} />
        <path d={profile.body} />
        <path class="ports" d={profile.ports} />
      </g>
    {/if}
  </svg>{/if}

<style>
  svg {
    display: block;
    overflow: hidden;
    width: calc(var(--tile) * var(--scale));
    margin-inline: auto;
    fill: currentColor;
  }

  .large {
    width: 100%;
  }

  .spars,
  .rigging {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.85;
  }

  .large .spars {
    stroke-width: 0.5;
  }

  .rigging {
    opacity: 0.55;
    stroke-width: 0.14;
  }

  .ports {
    fill: var(--card);
    opacity: 0.75;
  }

  .smoke {
    fill: var(--muted);
    opacity: 0.22;
  }
</style>
