<!-- @component HND-4: a battle's sittings. It shows nothing for one that never came to the tabletop. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { LONGEST_SIDE_PX, REFUSED_FROM_MB } from '../diary/writing/photographs.ts';
  import { SittingBook } from './sittings/sitting-book.svelte.ts';
  import SittingCard from './sittings/SittingCard.svelte';

  const { battleId }: { battleId: string } = $props();

  const sitting = getSitting();
  const book = untrack(() => new SittingBook(sitting, battleId));
  const open = $derived(sitting.desk.view.battles.some(({ id }) => id === battleId));
  let list = $state<HTMLElement>();

  async function begin(): Promise<void> {
    const noteId = await book.begin();
    await tick();
    list?.querySelector<HTMLElement>(`[data-note="${noteId ?? ''}"] textarea`)?.focus();
  }

  onMount(() => {
    void book.load();
    return () => void book.flush();
  });
</script>

{#if book.saved && (open || book.saved.tabled)}
  <section class="stack" aria-label="Sittings" bind:this={list}>
    <h2 class="eyebrow">Sittings at the table</h2>
    {#each book.saved.sittings as note, place (note.id)}
      <SittingCard {book} {note} number={place + 1} />
    {:else}
      <p class="prose">
        Keep a note of each day’s play, with photographs of the table. Each goes into your diary at
        the date of the battle.
      </p>
    {/each}
    <div class="row">
      <button class="button" aria-keyshortcuts={open ? 'N' : undefined} onclick={begin}>
        New sitting {#if open}<kbd>N</kbd>{/if}
      </button>
    </div>
    <p class="aside">
      All is saved as you type, and no undo removes it. A sitting takes up to 100 photographs of
      under
      {REFUSED_FROM_MB} MB each. They are kept at {LONGEST_SIDE_PX} pixels, without the place where they
      were taken.
    </p>
  </section>
{/if}
