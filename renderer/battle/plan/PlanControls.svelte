<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { ZOOM_STEP } from '../../chart/base/keys.ts';
  import { VIEWS } from './camera.ts';
  import type { Lens } from './lens.svelte.ts';

  const { lens }: { lens: Lens } = $props();
</script>

<div role="group" aria-label="View">
  {#each VIEWS as view (view)}
    <button
      class="button small"
      aria-pressed={lens.view === view && !lens.moved}
      onclick={() => lens.look(view)}
    >
      {view}
    </button>
  {/each}
  <button class="button small" aria-label="Zoom in" onclick={() => lens.zoomBy(ZOOM_STEP)}>
    <Plus size={13} aria-hidden="true" />
  </button>
  <button class="button small" aria-label="Zoom out" onclick={() => lens.zoomBy(1 / ZOOM_STEP)}>
    <Minus size={13} aria-hidden="true" />
  </button>
</div>

<style>
  div {
    position: absolute;
    top: 18px;
    left: 18px;
    display: flex;
    gap: 4px;
  }
</style>
