<!-- @component The contents, or in their place what a search has found. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { call } from '../../client.ts';
  import { getDiary } from '../book/diary.svelte.ts';
  import { returnFocus } from '../book/stepping.ts';
  import Contents from './Contents.svelte';
  import Results from './Results.svelte';
  import { Search } from './search.svelte.ts';

  const sitting = getSitting();
  const diary = getDiary();
  const search = new Search(sitting.id, call);
  const revision = $derived(sitting.desk.revision);
  let filtering = $state(false);

  const FILTERS = [
    ['ship', 'Ship', 'ships'],
    ['force', 'Force', 'forces'],
    ['square', 'Square', 'squares'],
  ] as const;

  function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const first = search.found?.hits[0];
    if (event.key === 'Escape' && !search.active) {
      event.currentTarget.blur();
      returnFocus();
    } else if (event.key === 'Escape') search.clear();
    else if (first && (event.key === 'Enter' || event.key === 'ArrowDown')) {
      event.preventDefault();
      const hit = document.querySelector<HTMLElement>('[data-hit]');
      hit?.focus();
      hit?.click();
    }
  }

  // Each move, and each piece of writing that is finished, lays a new desk.
  $effect(() => {
    if (sitting.desk.revision) untrack(() => void search.refresh());
  });

  $effect(() => {
    if (revision && filtering) void search.listFilters();
  });

  $effect(() => {
    if (!search.active) diary.found = null;
  });
</script>

<div class="rail">
  <search class="stack">
    <div class="row">
      <input
        class="field"
        type="search"
        maxlength="200"
        aria-label="Search the diary"
        aria-keyshortcuts="/"
        placeholder="Search the diary  /"
        bind:value={() => search.sought.text, (text) => search.change({ text })}
        onkeydown={press}
      />
      <button class="button" aria-expanded={filtering} onclick={() => (filtering = !filtering)}>
        Filter{search.filterCount > 0 ? ` (${search.filterCount})` : ''}
      </button>
    </div>
    {#if filtering}
      <div class="filters">
        {#each FILTERS as [filter, label, list] (filter)}
          <select
            class="field"
            aria-label={label}
            bind:value={
              () => search.sought[filter] ?? '',
              (name) => search.change({ [filter]: name || undefined })
            }
          >
            <option value="">Any {filter}</option>
            {#each search.filters?.[list] ?? [] as name (name)}<option>{name}</option>{/each}
          </select>
        {/each}
        <select
          class="field"
          aria-label="Kind"
          bind:value={
            () => search.sought.kind ?? '', (kind) => search.change({ kind: kind || undefined })
          }
        >
          <option value="">Any kind</option>
          {#each search.filters?.kinds ?? [] as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
        </select>
      </div>
    {/if}
    {#if search.problem !== null}<p class="warning" role="alert">{search.problem}</p>{/if}
  </search>
  {#if search.active}<Results {search} />{:else}<Contents />{/if}
</div>

<style>
  .rail {
    display: grid;
    grid-row: 1 / -1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-right: 1px solid var(--line);
  }

  search {
    min-height: 46px;
    padding: 6px 14px;
    border-bottom: 1px solid var(--line);
  }

  input {
    flex: 1;
    width: 0;
    height: 33px;
  }

  .filters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    padding-bottom: 4px;
  }

  select {
    width: 100%;
  }
</style>
