<!-- @component The title page of a rule set: whose it is, and every rule and table in it. -->
<script lang="ts">
  import type { RuleSet } from '../../electron/api/types.ts';
  import { getBook } from './book.svelte.ts';
  import OriginMark from './OriginMark.svelte';

  const { set }: { set: RuleSet } = $props();

  const book = getBook();
  const hidden = $derived(book.isHidden(set));
</script>

<div class="credit">
  <p class="prose">
    {set.credit === null
      ? 'These rules are all Dogger’s own.'
      : `After ${set.credit.replace(/^The /, 'the ')}. The wording is ours, and so is whatever is not marked as published.`}
  </p>
  <button class="button small" onclick={() => book.hide(set, !hidden)}>
    {hidden ? 'Bring these rules back' : 'Hide these rules'}
  </button>
</div>
{#if hidden}
  <p class="card">These rules are hidden from the contents and from search. They still apply.</p>
{/if}
<ol>
  {#each set.rules as { id, title, clauses } (id)}
    <li>
      <span class="aside">{id}</span>
      <div>
        <a class="heading" href={book.address(id)}>{title}</a>
        <p class="tables">
          {#each book.tablesOf(id) as table (table.id)}
            <a class="link" href={book.address(id, table.id)}>
              {table.title}{table.own ? ' (your version)' : ''}
            </a>
          {/each}
        </p>
      </div>
      <span class="row">
        {#each new Set(clauses.map(({ origin }) => origin)) as origin (origin)}
          <OriginMark {origin} />
        {/each}
      </span>
    </li>
  {/each}
</ol>

<style>
  .credit {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 24px;
  }

  li {
    display: grid;
    grid-template-columns: 54px minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 10px;
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }

  a.heading {
    color: inherit;
    text-decoration: none;
  }

  a.heading:hover {
    text-decoration: underline;
  }

  .tables {
    display: flex;
    flex-wrap: wrap;
    column-gap: 14px;
  }

  .tables a {
    line-height: 24px;
  }
</style>
