<!-- @component The first and last days, and what follows from moving the first. -->
<script lang="ts">
  import { counted } from '../../../words.ts';
  import { hourOf, lastDayOf, setFirstDay, setLastDay } from '../calendar.ts';
  import { dayOfTime } from '../dates.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Choice from './Choice.svelte';
  import DayBox from './DayBox.svelte';
  import Figure from './Figure.svelte';
  import Line from './Line.svelte';

  const HOURS = [0, 4, 8, 12, 16, 20].map(
    (hour) => [String(hour), `${String(hour).padStart(2, '0')}:00`] as const,
  );

  const { label }: { label: string } = $props();

  const editor = getEditor();
  const { scenario } = $derived(editor);
  const day = $derived(dayOfTime(scenario.begins));
  let news = $state<{ begins: string; joined: number } | null>(null);

  function move(to: string, hour: number): void {
    editor.alter(scenario, (copy) => {
      const joined = setFirstDay(copy, to, hour);
      news = { begins: copy.begins, joined };
    });
  }
</script>

<Line>
  <DayBox {label} {day} onset={(to) => move(to, hourOf(scenario))} />
  <Choice
    label="At"
    value={String(hourOf(scenario))}
    options={HOURS}
    onset={(hour) => move(day, Number(hour))}
  />
  <DayBox
    label="Last day"
    day={lastDayOf(scenario)}
    onset={(last) => editor.alter(scenario, (copy) => setLastDay(copy, last))}
  />
  <Figure
    label="Days to play"
    value={Math.round(scenario.lengthHours / 24)}
    limit="lengthDays"
    onset={(days) => editor.set(scenario, { lengthHours: days * 24 })}
  />
</Line>
<p class="aside" role="status">
  {#if news?.begins === scenario.begins && news.joined > 0}
    {counted(news.joined, 'ship')} that {news.joined === 1 ? 'was' : 'were'} due by then now {news.joined ===
    1
      ? 'serves with her force'
      : 'serve with their forces'}.
  {:else if scenario.underWaySince === undefined}
    If you move the first day, every other date moves with it.
  {:else}
    The war keeps its last day, and reinforcements that are due by your date join their forces.
  {/if}
</p>
