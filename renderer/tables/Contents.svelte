<script lang="ts">
  import { getBook } from './book.svelte.ts';
  import type { Section } from './sections.ts';

  interface Props {
    page: string;
    /** The rule set whose rules are listed. */
    setId: string | undefined;
    sections: Section[];
    query: string;
  }

  let { page, setId, sections, query = $bindable() }: Props = $props();

  const book = getBook();
  const hidden = $derived(book.sets.filter((set) => book.isHidden(set)));
</script>

{#snippet entry(id: string, title: string, number?: string)}
  <a
    class={number ? 'rule' : 'part'}
    href={book.address(id)}
    aria-current={id === page && query === '' ? 'page' : undefined}
    onclick={() => (query = '')}
  >
    {#if number}<span class="number">{number}</span>{/if}
    <span>{title}</span>
    {#if book.tablesOf(id).some(({ own }) => own)}<span class="own">yours</span>{/if}
  </a>
{/snippet}

<nav aria-label="Contents">
  <input
    class="field"
    type="search"
    aria-label="Search the rules and tables"
    aria-keyshortcuts="/"
    placeholder="Search the rules and tables"
    bind:value={query}
  />
  <p class="eyebrow">Your own</p>
  {#each sections as { id, title } (id)}{@render entry(id, title)}{/each}
  <p class="eyebrow">The rule book</p>
  {#each book.shownSets as set (set.id)}
    {@render entry(set.id, set.title)}
    {#if set.id === setId}
      {#each set.rules as { id, title } (id)}{@render entry(id, title, id)}{/each}
    {/if}
  {/each}
  {#if hidden.length > 0}
    <p class="eyebrow">Hidden</p>
    {#each hidden as set (set.id)}
      <p class="hidden aside">
        {set.title}
        <button
          class="link"
          aria-label="Bring back {set.title}"
          onclick={() => book.hide(set, false)}
        >
          Bring back
        </button>
      </p>
    {/each}
  {/if}
</nav>

<style>
  nav {
    display: grid;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    overflow-y: auto;
    padding: 16px 14px 24px;
    border-right: 1px solid var(--line);
  }

  .eyebrow {
    margin: 16px 8px 4px;
  }

  a {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 3px 8px;
    border-radius: 5px;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--well);
  }

  a[aria-current] {
    background: var(--well);
    box-shadow: inset 3px 0 var(--own);
  }

  .part {
    font: 600 17px/1.25 var(--serif);
  }

  .number {
    flex: none;
    width: 46px;
    color: var(--muted);
    font-size: 11px;
  }

  .own {
    margin-left: auto;
    padding: 0 5px;
    border: 1px solid var(--brass);
    border-radius: 8px;
    background: var(--brass-wash);
    font-size: 10px;
  }

  .hidden {
    display: flex;
    justify-content: space-between;
    padding: 4px 8px;
  }
</style>
