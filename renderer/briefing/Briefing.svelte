<!-- @component Where things stood: one page, in place of the chart, with the log still beside it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { addressOf, START_ADDRESS } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import { capital, clock, longDay, particulars, when } from '../words.ts';
  import { absenceInWords, exportInWords } from './absence.ts';
  import Reminder from './Reminder.svelte';
  import { topicsOf, waitingOn } from './topics.ts';

  const MOST_ITEMS = 3;

  const sitting = getSitting();
  const { desk, visit, sheet } = $derived(sitting);
  const { view } = $derived(desk);
  const waiting = $derived(waitingOn(desk));
  let onward: HTMLElement | undefined = $state();

  onMount(async () => {
    if (sheet !== 'leaving') onward?.focus();
    const fresh = await sitting.attempt(call('visit', { id: sitting.id }));
    if (fresh) sitting.visit = { ...fresh, reminder: sitting.visit.reminder };
  });
</script>

<section aria-labelledby="stood">
  <div class="page">
    <header>
      <div>
        <h2 id="stood">Where things {sheet === 'reopening' ? 'stood' : 'stand'}</h2>
        <p class="aside">
          {particulars(
            desk.name,
            visit.lineName !== null && `“${visit.lineName}”`,
            `${longDay(view.now)}, ${clock(view.now)}`,
            sheet === 'reopening' && absenceInWords(visit),
          )}
        </p>
      </div>
      {#if sheet === 'leaving'}
        <button class="button" onclick={() => sitting.takeUp()}>Keep playing</button>
        <a class="button primary" href={START_ADDRESS} bind:this={onward}>Finish for today</a>
      {:else}
        <button class="button primary" bind:this={onward} onclick={() => sitting.takeUp()}>
          {sitting.battleBegun ? 'To the battle' : 'To the chart'} <kbd>Space</kbd>
        </button>
      {/if}
    </header>

    <Reminder focused={sheet === 'leaving'} onfinish={() => onward?.focus()} />

    {#if waiting.length > 0}
      <ul class="card next" aria-label="Waiting for you">
        {#each waiting as { lead, text }, place (place)}
          <li><span class="lead">{lead}.</span> {text}.</li>
        {/each}
      </ul>
    {/if}

    <div class="topics">
      {#each topicsOf(desk) as { title, tab, items, foot } (title)}
        <div class="topic" role="group" aria-label={title}>
          <h3 class="eyebrow">{title}</h3>
          <ul>
            {#each items.slice(0, MOST_ITEMS) as { lead, ship, text }, place (place)}
              <li><span class={['lead', ship && 'named']}>{lead}</span> {text}</li>
            {/each}
          </ul>
          <p class="aside">
            {#if items.length > MOST_ITEMS}
              <a class="link" href={addressOf(sitting.id, tab)}>
                {items.length - MOST_ITEMS} more, under {capital(tab)}
              </a>
              {foot ? '·' : ''}
            {/if}
            {foot}
          </p>
        </div>
      {/each}
    </div>

    <div class="topic" role="group" aria-label="The diary">
      <h3 class="eyebrow">The diary</h3>
      {#if visit.lastNote}
        <p class="prose written">
          <span class="aside">{when(visit.lastNote.at, view.now)}</span>
          {visit.lastNote.text}
        </p>
      {/if}
      <p class="aside">{exportInWords(visit, view.turn)}</p>
    </div>
  </div>
</section>

<style>
  section {
    grid-column: span 2;
    overflow-y: auto;
    padding: clamp(14px, 6vh - 28px, 48px) 28px 14px;
    scrollbar-width: thin;
  }

  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(12px, 3.4vh - 11px, 26px);
    max-width: 1080px;
    margin-inline: auto;
    font-size: clamp(13px, 1.35vh, 15px);
  }

  header {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  header div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font: 600 2.3em/1.15 var(--serif);
  }

  .card {
    padding-block: 6px;
  }

  .topics {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: inherit;
    column-gap: 28px;
  }

  .topic {
    display: grid;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  li {
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  li + li {
    margin-top: 2px;
  }

  .lead {
    margin-right: 3px;
    font: 600 1.22em/1 var(--serif);
  }

  .lead:empty {
    display: none;
  }

  .named,
  .written {
    font-style: italic;
  }

  .written {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .written span {
    font-family: var(--sans);
    font-style: normal;
  }
</style>
