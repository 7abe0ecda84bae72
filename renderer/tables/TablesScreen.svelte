<!-- @component The rule book: its contents, and the page that it lies open at. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { Book, setBook } from './book.svelte.ts';
  import Contents from './Contents.svelte';
  import { readPlace } from './place.ts';
  import RulePage from './RulePage.svelte';
  import SearchResults from './SearchResults.svelte';
  import { SECTIONS } from './sections.ts';
  import SetPage from './SetPage.svelte';

  const sitting = getSitting();
  const book = setBook(new Book(sitting));
  const revision = $derived(sitting.desk.revision);
  let place = $state.raw(readPlace(location.hash));
  let query = $state('');

  const sections = $derived(SECTIONS.filter(({ inRoom }) => inRoom || !sitting.desk.view.room));
  const pages = $derived(
    [sections, sitting.rules, sitting.rules.flatMap(({ rules }) => rules)].flat(),
  );
  const sailingSet = $derived(sitting.desk.view.room?.skirmish ? 'skirmish' : 'frigate');
  const usualSet = $derived(
    book.shownSets.find(({ id }) => id === sailingSet && sitting.desk.view.room?.underSail) ??
      book.shownSets[0],
  );
  const page = $derived(
    (pages.find(({ id }) => id === place.page) ?? usualSet ?? sections[0])?.id ?? '',
  );
  const section = $derived(sections.find(({ id }) => id === page));
  const set = $derived(
    sitting.rules.find(({ id, rules }) => id === page || rules.some((each) => each.id === page)),
  );
  const rule = $derived(set?.rules.find(({ id }) => id === page));
  const searching = $derived(query.trim() !== '');

  $effect(() => void book.read(revision));

  function turn(): void {
    place = readPlace(location.hash);
    query = '';
    sitting.notice = null;
  }

  /** A link to the page that lies under the search changes no address. */
  function leaveSearch({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('a')?.hash === location.hash) query = '';
  }
</script>

<svelte:window onhashchange={turn} onclick={leaveSearch} />

<div class="book">
  {#if book.contents}
    <Contents {page} setId={rule && set?.id} {sections} bind:query />
    {#key searching || page}
      <div class="page">
        <article class="stack">
          <header>
            {#if rule && !searching}<p class="eyebrow">{set?.title} · {rule.id}</p>{/if}
            <h2>{searching ? 'Search' : (section ?? rule ?? set)?.title}</h2>
          </header>
          {#if book.hindrance && !section}<p class="aside">{book.hindrance}</p>{/if}
          {#if searching}
            <SearchResults {query} />
          {:else if section}
            <section.Page />
          {:else if set && rule}
            <RulePage {set} {rule} sought={place.table} />
          {:else if set}
            <SetPage {set} />
          {/if}
        </article>
      </div>
    {/key}
  {/if}
</div>

<style>
  .book {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(280px, 18vw, 340px) minmax(0, 1fr);
  }

  .page {
    position: relative;
    overflow-y: auto;
    padding: 20px 28px 48px;
    /* A field that takes the focus stays clear of the editor's foot. */
    scroll-padding-bottom: 130px;
  }

  article {
    gap: 14px;
    max-width: 920px;
    margin-inline: auto;
  }

  header {
    padding-bottom: 8px;
    border-bottom: 3px double var(--line);
  }

  h2 {
    font: 600 30px/1.15 var(--serif);
  }
</style>
