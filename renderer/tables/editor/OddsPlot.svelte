<script lang="ts">
  import type { OddsCase } from '../../../electron/api/types.ts';

  const { odds }: { odds: OddsCase[] } = $props();

  /** The plotting library is large, and is fetched when first wanted. */
  const drawing = import('./odds-plot.ts');
  let width = $state(0);
</script>

<figure bind:clientWidth={width}>
  <figcaption class="row aside">
    <span class="eyebrow">Exact odds</span>
    <span class="bar"></span> with this edit <span class="tick"></span> the original, in brackets where
    it differs
  </figcaption>
  {#await drawing then { oddsPlots, figuresOf }}
    {#if width > 0}
      <div
        aria-hidden="true"
        {@attach (box: HTMLElement) => box.replaceChildren(...oddsPlots(odds, width))}
      ></div>
    {/if}
    <ul class="unseen">
      {#each odds as { label, results } (label)}
        <li>{label}: {results.map((each) => `${each.text} ${figuresOf(each)}`).join('; ')}</li>
      {/each}
    </ul>
  {/await}
</figure>

<style>
  figure {
    overflow: hidden;
    margin: 6px 0 0;
  }

  figure :global(svg) {
    display: block;
    font: 11px var(--sans);
  }

  .bar {
    width: 18px;
    height: 9px;
    margin-left: 8px;
    background: var(--own);
  }

  .tick {
    width: 2px;
    height: 15px;
    margin-left: 8px;
    background: var(--flame);
  }
</style>
