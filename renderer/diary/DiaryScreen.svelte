<script lang="ts">
  import type { Passage } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import { daysOf } from '../log/arrangement.ts';
  import LogPassage from '../log/LogPassage.svelte';
  import NoteBox from '../log/NoteBox.svelte';
  import { particulars } from '../words.ts';
  import ExportCard from './ExportCard.svelte';

  /** A fortnight. */
  const TURNS_ON_A_PAGE = 84;

  const sitting = getSitting();
  const { view, name } = $derived(sitting.desk);
  const pageCount = $derived(Math.ceil(view.turn / TURNS_ON_A_PAGE));
  let page = $derived(pageCount);
  let log = $state.raw<Passage[]>([]);
  let dice = $state(false);

  function turnsOn(number: number): { fromTurn: number; toTurn: number } {
    const fromTurn = (number - 1) * TURNS_ON_A_PAGE + 1;
    return { fromTurn, toTurn: Math.min(view.turn, number * TURNS_ON_A_PAGE) };
  }

  // `turnsOn` reads the view, so each new desk fetches the page again.
  $effect(() => {
    let wanted = true;
    void sitting.attempt(call('log', { id: sitting.id, ...turnsOn(page) })).then((passages) => {
      if (wanted && passages) log = passages;
    });
    return () => (wanted = false);
  });
</script>

<div class="spread">
  <article class="card page stack" data-testid="diary">
    <header>
      <h2>{name}</h2>
      <p class="aside">
        {particulars(
          view.title !== name && view.title,
          view.role.umpire ? 'The umpire’s log' : view.side.name,
        )}
      </p>
    </header>
    {#each daysOf(log, false) as { heading, passages } (heading)}
      <h3 class="heading">{heading}</h3>
      {#each passages as { key, passage } (key)}<LogPassage {passage} open={dice} />{/each}
    {/each}
    {#if page === pageCount}<NoteBox />{/if}
  </article>
  <div class="stack beside">
    <h2 class="eyebrow">Read</h2>
    <div class="card stack">
      <label class="row"><input type="checkbox" bind:checked={dice} /> Show every die</label>
      {#if pageCount > 1}
        <label class="labelled">
          Page
          <select class="field" bind:value={page}>
            {#each { length: pageCount }, index (index)}
              {const { fromTurn, toTurn } = $derived(turnsOn(index + 1))}
              <option value={index + 1}>Turns {fromTurn}–{toTurn}</option>
            {/each}
          </select>
        </label>
      {/if}
    </div>
    <h2 class="eyebrow">Export</h2>
    <ExportCard />
  </div>
</div>

<style>
  .page {
    gap: 11px;
    padding: 28px 44px;
  }

  .page :global(.prose) {
    font-size: 18px;
  }

  header {
    text-align: center;
  }

  header h2 {
    font: 600 32px/1.15 var(--serif);
    overflow-wrap: anywhere;
  }

  h3 {
    margin-top: 14px;
    padding-bottom: 3px;
    border-bottom: 1px solid var(--line);
  }

  .beside {
    position: sticky;
    top: 0;
  }
</style>
