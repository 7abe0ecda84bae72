<!-- @component The battle's plan, as the diary prints it, under a magnifying glass. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
  import type { BattleSheet } from '../../../electron/api/types.ts';
  import { listenForKeys } from '../../campaign/keystrokes.ts';
  import { ZOOM_STEP } from '../../chart/base/keys.ts';
  import Drawing from '../../diary/Drawing.svelte';
  import { viewKeys } from '../plan/view-keys.ts';

  type Plates = NonNullable<BattleSheet['plates']>;

  const { plates }: { plates: Plates } = $props();

  const MOST_ZOOM = 6;
  const VIEWS = [
    ['action', 'Action'],
    ['whole', 'Whole track'],
  ] as const;

  let view = $state<keyof Plates>('action');
  let glass = $state.raw(zoomIdentity);
  let sheet = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);

  const drawing = $derived(plates[view]);
  const fit = $derived(Math.min(width / drawing.widthPx, height / drawing.heightPx));
  const gestures = zoom<HTMLElement, unknown>()
    .scaleExtent([1, MOST_ZOOM])
    .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => (glass = transform));

  $effect(() => {
    if (!sheet) return;
    gestures.translateExtent([
      [0, 0],
      [drawing.widthPx * fit, drawing.heightPx * fit],
    ]);
    select(sheet).call(gestures).call(gestures.transform, zoomIdentity);
  });

  $effect(() =>
    listenForKeys(
      viewKeys({
        zoomBy,
        pan: ({ x, y }) => sheet && gestures.translateBy(select(sheet), x / glass.k, y / glass.k),
        reset: () => zoomBy(1 / glass.k),
      }),
    ),
  );

  function zoomBy(factor: number): void {
    if (sheet) gestures.scaleBy(select(sheet), factor);
  }
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="sheet" style:width="{drawing.widthPx * fit}px" bind:this={sheet}>
    <div style:transform="translate({glass.x}px, {glass.y}px) scale({glass.k})">
      <Drawing {drawing} label="Track chart" />
    </div>
  </div>
</div>
<div class="row" role="group" aria-label="View">
  {#each VIEWS as [id, name] (id)}
    <button class="button small" aria-pressed={view === id} onclick={() => (view = id)}>
      {name}
    </button>
  {/each}
  <button class="button small" aria-label="Zoom in" onclick={() => zoomBy(ZOOM_STEP)}>
    <Plus size={13} aria-hidden="true" />
  </button>
  <button class="button small" aria-label="Zoom out" onclick={() => zoomBy(1 / ZOOM_STEP)}>
    <Minus size={13} aria-hidden="true" />
  </button>
</div>

<style>
  .room {
    display: grid;
    overflow: hidden;
    place-content: center;
  }

  .sheet {
    overflow: hidden;
    outline: 1px solid var(--line);
    outline-offset: -1px;
    cursor: grab;
  }

  .sheet > div {
    transform-origin: 0 0;
  }

  .row {
    justify-content: center;
    gap: 4px;
  }
</style>
