<script lang="ts">
  import { untrack } from 'svelte';
  import type { Photograph } from '../../../electron/api/types.ts';
  import Picture from './Picture.svelte';
  import type { SittingBook } from './sitting-book.svelte.ts';

  const { book, photograph }: { book: SittingBook; photograph: Photograph } = $props();

  let caption = $state(untrack(() => book.captionOf(photograph)));
  const { id } = $derived(photograph);
</script>

<li>
  <Picture photograph={{ id, caption }} />
  <input
    class="field"
    aria-label="Caption"
    placeholder="Caption"
    maxlength="500"
    bind:value={caption}
    oninput={({ currentTarget }) => book.writeCaption(photograph, currentTarget.value)}
    onblur={() => book.flush()}
  />
  <button class="link" onclick={() => book.removePhotograph({ id, caption })}>
    Delete the photograph
  </button>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  .link {
    justify-self: start;
    min-height: 24px;
  }
</style>
