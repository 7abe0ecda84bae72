<script lang="ts">
  import { counted } from '../words.ts';
  import { getBook } from './book.svelte.ts';
  import { search } from './search.ts';

  const { query }: { query: string } = $props();

  const book = getBook();
  const finds = $derived(search(query, book.shownSets, book.tables));
  const someHidden = $derived(book.shownSets.length < book.sets.length);
</script>

<p class="aside" role="status">
  {finds.length === 0
    ? 'No rule or table has all of those words. Try fewer, or a rule’s number, such as ENC-4.'
    : `Found in ${counted(finds.length, 'place')}.`}
  {someHidden ? 'Hidden rule sets are not searched.' : ''}
</p>
<ul>
  {#each finds as { rule, table, line } (table?.id ?? rule.id)}
    <li>
      <a href={book.address(rule.id, table?.id)}>
        <span class="aside">{rule.id}</span>
        <span>
          <span class="heading">{table?.title ?? rule.title}</span>
          <span class="aside">{table ? `a table of “${rule.title}”` : ''}</span>
          {#if line}<span class="line">{line}</span>{/if}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  a {
    display: grid;
    grid-template-columns: 54px minmax(0, 1fr);
    align-items: baseline;
    gap: 10px;
    padding: 7px 4px;
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    background: var(--well);
  }

  .line {
    display: block;
    font: 15.5px/1.3 var(--serif);
  }
</style>
