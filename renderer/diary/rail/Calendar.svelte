<!-- @component Each year's months, and the days of the month that is being read. -->
<script lang="ts">
  import { getDiary } from '../book/diary.svelte.ts';
  import { monthsOf } from './calendar.ts';

  const WEEKDAYS = ['M', 'T', 'W', 'T', 'F', 'S', 'S'];

  const diary = getDiary();
  const { days, chapters } = $derived(diary.contents);
  const months = $derived(monthsOf(days));
  const years = $derived([...new Set(months.map(({ year }) => year))]);
  const reading = $derived(days[diary.firstInSight]?.at ?? 0);
  const month = $derived(months.findLast((each) => each.days[0].at <= reading));
</script>

{#if month}
  <div class="years">
    {#if years.length > 1}
      {#each years as year (year)}
        <button
          aria-current={year === month.year || undefined}
          onclick={() =>
            diary.turnTo({ day: months.find((each) => each.year === year)?.days[0].at ?? 0 })}
        >
          {year}
        </button>
      {/each}
    {/if}
  </div>
  {#if months.length > 1}
    <div class="months">
      {#each months.filter(({ year }) => year === month.year) as each (each.name)}
        <button
          aria-label="{each.name} {each.year}"
          aria-current={each === month || undefined}
          onclick={() => diary.turnTo({ day: each.days[0].at })}
        >
          {each.name.slice(0, 3)}
        </button>
      {/each}
    </div>
  {/if}
  <h3>{month.name} {month.year}</h3>
  <div class="days">
    {#each WEEKDAYS as letter, index (index)}<span aria-hidden="true">{letter}</span>{/each}
    {#each month.days as { at, heading, date, weekday } (at)}
      <button
        class={{ opens: chapters.some(({ day }) => day === at) }}
        style:grid-column={weekday}
        aria-label={heading}
        aria-current={at === reading ? 'date' : undefined}
        onclick={() => diary.turnTo({ day: at })}
      >
        {date}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 1px;
    text-align: center;
  }

  div:empty {
    display: none;
  }

  .days {
    grid-template-columns: repeat(7, 1fr);
    font: 16px var(--serif);
  }

  h3 {
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font: 600 17px var(--serif);
    font-variant-caps: small-caps;
    letter-spacing: 0.05em;
    text-align: center;
  }

  span {
    color: var(--muted);
    font: 10px/16px var(--sans);
  }

  button {
    height: 26px;
    padding: 0;
    border: 0;
    border-radius: 5px;
    outline-offset: 0;
    background: none;
    cursor: pointer;
  }

  button:hover,
  [aria-current] {
    background: var(--well);
  }

  [aria-current] {
    font-weight: 650;
  }

  button[aria-current='date'] {
    background: var(--own);
    color: var(--card);
  }

  .opens {
    text-decoration: underline 2px var(--brass);
    text-underline-offset: 3px;
  }
</style>
