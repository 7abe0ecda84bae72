<!-- @component The chart as it stood at a leaf. -->
<script lang="ts">
  import type { Desk, Leaf } from '../../electron/api/types.ts';
  import ProseText from '../log/ProseText.svelte';
  import Bygone from '../past/Bygone.svelte';
  import { clock } from '../words.ts';
  import RichText from './RichText.svelte';

  const { leaf, desk, onclose }: { leaf: Leaf; desk: Desk; onclose: () => void } = $props();

  const words = $derived.by(() => {
    if ('prose' in leaf) return leaf.rewritten ?? leaf.prose;
    return leaf.kind === 'note' && leaf.text.length > 0 ? leaf : null;
  });
</script>

{#snippet entry()}
  <h3 class="eyebrow">The entry of {clock(leaf.at)}</h3>
  <div class="prose">
    {#if words && 'text' in words}<RichText text={words.text} />{:else if words}<ProseText
        prose={words}
      />{/if}
  </div>
{/snippet}

<Bygone {desk} back="Back to the diary" {onclose} children={words ? entry : undefined} />

<style>
  h3 {
    margin-top: 8px;
  }
</style>
