<!--
@component
The layer of night, lettering and marks. While the view moves it is slid and stretched with the coast, and
`marks` are drawn afresh only at rest, or when the old drawing will no longer serve.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { View } from './frame.ts';
  import { MARGIN_PX, marksServe, REST_MS, stretchOf, transformOf } from './stretching.ts';
  import type { Viewport } from './viewport.svelte.ts';

  const { viewport, marks }: { viewport: Viewport; marks: Snippet<[View]> } = $props();

  /** A new size of window is no gesture, and is drawn for at once. */
  let drawn = $derived(viewport.size && untrack(() => viewport.view));
  const stretch = $derived(stretchOf(drawn, viewport.view));

  $effect.pre(() => {
    if (!marksServe(stretch, viewport.size)) drawn = viewport.view;
  });

  $effect(() => {
    const { view } = viewport;
    const timer = setTimeout(() => (drawn = view), REST_MS);
    return () => clearTimeout(timer);
  });
</script>

<div style:--margin="{MARGIN_PX}px" style:transform={transformOf(stretch)}>
  <svg>{@render marks(drawn)}</svg>
</div>

<style>
  div {
    position: absolute;
    inset: calc(-1 * var(--margin));
    overflow: clip;
    padding: var(--margin);
    transform-origin: var(--margin) var(--margin);
    will-change: transform;
  }

  svg {
    display: block;
    overflow: visible;
    width: 100%;
    height: 100%;
  }
</style>
