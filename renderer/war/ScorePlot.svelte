<script lang="ts">
  import type { Minute, ScoreFix } from '../../electron/api/types.ts';

  const { scores, until }: { scores: ScoreFix[]; until: Minute } = $props();

  /** The plotting library is large, and only this screen needs it. */
  const drawing = import('./score-plot.ts');
  let width = $state(0);
</script>

<div class="plot" role="img" aria-label="The score over time" bind:clientWidth={width}>
  {#await drawing then { scorePlot }}
    {#if scores.length > 0}
      <div
        aria-hidden="true"
        {@attach (box: HTMLElement) => box.replaceChildren(scorePlot(scores, until, width))}
      ></div>
    {/if}
  {/await}
</div>

<style>
  .plot {
    overflow: hidden;
    height: 230px;
    color: var(--muted);
  }

  .plot :global([aria-label='tip']) {
    color: var(--ink);
  }

  .plot :global(svg) {
    display: block;
    font: 11px var(--sans);
  }
</style>
