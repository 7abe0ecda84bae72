<script lang="ts">
  import { format } from 'date-fns';
  import { dateOf } from '../../words.ts';
  import { getDiary } from '../book/diary.svelte.ts';
  import Calendar from './Calendar.svelte';

  const diary = getDiary();
  const { chapters, posted, today, days } = $derived(diary.contents);

  function shortDate(at: number): string {
    return format(dateOf(at), 'd MMM yyyy');
  }
</script>

<nav aria-label="Contents">
  <div class="stack chapters">
    <h2 class="eyebrow">Chapters</h2>
    {#if chapters.length === 0}
      <p class="aside">None yet. Press ⋯ beside any entry, and choose “Begin a chapter here”.</p>
    {:else}
      <ol>
        {#each chapters as { id, title, day }, index (id)}
          <li>
            <button
              aria-current={id === diary.chapter?.id || undefined}
              onclick={() => diary.turnTo({ day, leafId: id })}
            >
              <span class="number">{index + 1}</span>
              <span class="title">{title}</span>
              <span class="aside">{shortDate(day)}</span>
            </button>
          </li>
        {/each}
      </ol>
    {/if}
    <p>
      <button class="link" onclick={() => diary.openEarlier(null)}>
        Add an old post, from before the first turn…
      </button>
    </p>
  </div>
  <div class="stack dates">
    <div class="row">
      <button class="link" onclick={() => diary.turnTo({ day: days[0]?.at ?? today })}>
        First day
      </button>
      {#if posted}
        <button
          class="link"
          onclick={() => diary.turnTo({ day: posted.day, leafId: posted.leafId })}
        >
          Posted to {shortDate(posted.day)}
        </button>
      {/if}
      <button class="link" onclick={() => diary.turnTo({ day: today })}>Today</button>
    </div>
    <Calendar />
  </div>
</nav>

<style>
  nav {
    display: flex;
    overflow-y: auto;
    flex-direction: column;
    scrollbar-width: thin;
  }

  .chapters {
    overflow-y: auto;
    min-height: 80px;
    padding: 12px 14px;
    scrollbar-width: thin;
  }

  ol {
    margin: 0 -6px;
  }

  li button {
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 6px;
    width: 100%;
    padding: 4px 6px;
    border: 0;
    border-radius: 5px;
    outline-offset: -2px;
    background: none;
    font: 17px/1.2 var(--serif);
    text-align: left;
    cursor: pointer;
  }

  li button:hover,
  li [aria-current] {
    background: var(--well);
  }

  [aria-current] .title {
    font-weight: 600;
  }

  .title {
    overflow-wrap: anywhere;
  }

  .number {
    color: var(--muted);
  }

  li .aside {
    font: 11px var(--sans);
  }

  .dates {
    padding: 8px 14px 14px;
    border-top: 1px solid var(--line);
  }

  .row {
    justify-content: space-between;
  }

  .link {
    min-height: 24px;
  }
</style>
