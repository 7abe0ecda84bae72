<!-- @component What each total of a throw would give. -->
<script lang="ts">
  import type { ShownThrow } from '../../electron/api/types.ts';
  import { minus, signed, span } from '../words.ts';

  const { thrown }: { thrown: ShownThrow } = $props();

  const MOST_UNSCROLLED = 14;

  const { bands, added, note } = $derived(thrown);
  const long = $derived(bands.length > MOST_UNSCROLLED);
</script>

{#if note}<p class="aside">{note}</p>{/if}
{#if added !== 0 && bands.length > 0}<p class="aside">With {signed(added)} added:</p>{/if}
{#if bands.length > 0}
  <!-- A long one scrolls, so the keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class={{ long }} aria-label="What is needed" tabindex={long ? 0 : undefined}>
    {#each bands as band, place (place)}
      <li>
        <b>
          {band.from < 0 ? [...new Set([band.from, band.to])].map(minus).join(' to ') : span(band)}
        </b>
        <span>{band.text}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  p {
    font-size: 11px;
    line-height: 1.3;
  }

  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 8px;
    font-size: 11.5px;
    line-height: 1.35;
  }

  .long {
    max-height: 216px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    overflow-wrap: anywhere;
  }

  b {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
  }
</style>
