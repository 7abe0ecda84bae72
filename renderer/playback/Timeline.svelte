<!--
@component
The bar under a replay: play and pause, a step either way, and a slider over a strip of marks.
-->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import type { Snippet } from 'svelte';

  interface Props {
    playing: boolean;
    /** What the buttons are called. */
    labels: { play: string; back: string; forward: string };
    min: number;
    max: number;
    value: number;
    valueText: string;
    ontoggle: () => void;
    onstep: (by: 1 | -1) => void;
    onscrub: (value: number) => void;
    /** Drawn in SVG under the slider, 48 pixels high. It is given the `x` of any value. */
    marks: Snippet<[(value: number) => string]>;
    before: Snippet;
    after: Snippet;
  }

  const {
    playing,
    labels,
    min,
    max,
    value,
    valueText,
    ontoggle,
    onstep,
    onscrub,
    marks,
    before,
    after,
  }: Props = $props();

  function across(at: number): string {
    return `${(100 * (Math.max(min, at) - min)) / Math.max(1, max - min)}%`;
  }
</script>

<div class="bar">
  <div class="row">
    <button class="button step" aria-label={labels.back} onclick={() => onstep(-1)}>
      <SkipBack size={15} aria-hidden="true" />
    </button>
    <button class="button play" disabled={max === min} onclick={ontoggle}>
      {#if playing}
        <Pause size={14} aria-hidden="true" /> Pause
      {:else}
        <Play size={14} aria-hidden="true" /> {labels.play}
      {/if}
    </button>
    <button class="button step" aria-label={labels.forward} onclick={() => onstep(1)}>
      <SkipForward size={15} aria-hidden="true" />
    </button>
  </div>
  {@render before()}
  <div class="strip">
    <svg aria-hidden="true">{@render marks(across)}</svg>
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={valueText}
      {min}
      {max}
      {value}
      oninput={({ currentTarget }) => onscrub(currentTarget.valueAsNumber)}
    />
  </div>
  {@render after()}
</div>

<style>
  .bar {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 14px;
    padding: 3px 14px;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }

  .play {
    width: 92px;
  }

  .step {
    padding: 7px;
  }

  .strip {
    position: relative;
    flex: 1;
    height: 48px;
    contain: layout size;
  }

  svg {
    position: absolute;
    left: 4px;
    width: calc(100% - 8px);
    height: 100%;
  }

  .strip :global(svg) {
    overflow: visible;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    appearance: none;
    cursor: pointer;
    will-change: transform;
  }

  input::-webkit-slider-thumb {
    width: 8px;
    height: 44px;
    border: 1.5px solid var(--ink);
    border-radius: 4px;
    background: color-mix(in srgb, var(--brass) 55%, transparent);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: 8px;
    height: 44px;
    border: 1.5px solid var(--ink);
    border-radius: 4px;
    background: color-mix(in srgb, var(--brass) 55%, transparent);
  }
</style>
