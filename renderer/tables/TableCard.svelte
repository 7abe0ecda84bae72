<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { ShownTable } from '../../electron/api/types.ts';
  import { getBook } from './book.svelte.ts';
  import { unplayedIn } from './editor/draft.svelte.ts';
  import TableEditor from './editor/TableEditor.svelte';
  import OriginMark from './OriginMark.svelte';
  import TableView from './TableView.svelte';

  const { table, sought }: { table: ShownTable; sought: boolean } = $props();

  const book = getBook();
  const unplayed = untrack(() => unplayedIn(book.sitting.id, table));
  let editing = $state(unplayed.read() !== null);
  let card = $state<HTMLElement>();

  $effect(() => {
    if (sought) card?.focus();
  });

  async function close(): Promise<void> {
    editing = false;
    await tick();
    unplayed.keep(null);
    card?.focus();
  }

  async function restore(): Promise<void> {
    await book.restore([table]);
    card?.focus();
  }
</script>

<section
  class={['card stack', { own: table.own, sought }]}
  aria-label={table.title}
  tabindex="-1"
  bind:this={card}
>
  <header class="row">
    <h3 class="heading">{table.title}</h3>
    {#each table.own ? (['own'] as const) : table.origins as origin (origin)}
      <OriginMark {origin} />
    {/each}
    {#if !editing && table.fixed === null}
      <span class="row tools">
        {#if table.own}
          <button class="button small" disabled={book.hindrance !== null} onclick={restore}>
            Restore the original
          </button>
        {/if}
        <button
          class="button small"
          aria-label="Edit {table.title}"
          disabled={book.hindrance !== null}
          onclick={() => (editing = true)}
        >
          Edit
        </button>
      </span>
    {/if}
  </header>
  {#if editing}<TableEditor {table} onclose={close} />{:else}<TableView {table} />{/if}
</section>

<style>
  section {
    padding: 12px 16px 14px;
    outline: none;
    scroll-margin: 20px;
  }

  .sought {
    border-color: var(--own);
  }

  .own {
    border-left: 4px solid var(--brass);
  }

  h3 {
    margin-right: 4px;
  }

  .tools {
    margin-left: auto;
  }
</style>
