<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { ZOOM_STEP } from './keys.ts';
  import type { Viewport } from './viewport.svelte.ts';

  interface Props {
    viewport: Viewport;
    /** The name of the waters on which the chart opens, if not the whole. */
    theatre?: string | undefined;
    children?: Snippet;
  }

  const { viewport, theatre, children }: Props = $props();

  const controls = $derived([
    { label: 'Zoom in', Icon: Plus, act: (): void => viewport.zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', Icon: Minus, act: (): void => viewport.zoomBy(1 / ZOOM_STEP) },
    ...(theatre
      ? [{ label: `Show ${theatre}`, Icon: Crosshair, act: (): void => viewport.showTheatre() }]
      : []),
    { label: 'Fit the whole chart', Icon: Maximize, act: (): void => viewport.fit() },
  ]);
</script>

<div class="controls">
  {@render children?.()}
  {#each controls as { label, Icon, act } (label)}
    <button type="button" class="button" aria-label={label} title={label} onclick={act}>
      <Icon size={15} aria-hidden="true" />
    </button>
  {/each}
</div>

<style>
  .controls {
    position: absolute;
    right: 18px;
    bottom: 18px;
    display: grid;
    gap: 4px;
  }

  .controls :global(.button) {
    width: 28px;
    height: 28px;
    padding: 0;
  }
</style>
