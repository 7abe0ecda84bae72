<!-- @component A table of the last few items, newest first, that opens to show them all. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { counted } from '../words.ts';

  interface Props {
    /** Oldest first. */
    items: Item[];
    noun: string;
    head: Snippet;
    row: Snippet<[Item]>;
  }

  const { items, noun, head, row }: Props = $props();

  const FEW = 5;

  let all = $state(false);
  const shown = $derived((all ? items : items.slice(-FEW)).toReversed());
</script>

<table class="ruled">
  <thead><tr>{@render head()}</tr></thead>
  <tbody>
    {#each shown as item (item)}<tr>{@render row(item)}</tr>{/each}
  </tbody>
</table>
{#if items.length > FEW}
  <p>
    <button class="link" aria-expanded={all} onclick={() => (all = !all)}>
      {all ? 'Show only the latest' : `Show all ${counted(items.length, noun)}`}
    </button>
  </p>
{/if}

<style>
  button {
    min-height: 24px;
  }
</style>
