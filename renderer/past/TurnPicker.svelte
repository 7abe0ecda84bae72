<script lang="ts">
  import { format } from 'date-fns';
  import { millisecondsInMinute, minutesInDay } from 'date-fns/constants';
  import type { Minute, View } from '../../electron/api/types.ts';
  import { controlFor } from '../campaign/keystrokes.ts';
  import { dateOf } from '../words.ts';
  import type { LookingBack } from './looking-back.svelte.ts';

  interface Props {
    looking: LookingBack;
    turn: number;
    now: Minute;
    /** Of the present. */
    view: View;
  }

  const { looking, turn, now, view }: Props = $props();

  /** A date stands for the watch that ends at its noon. */
  const FORENOON_MIN = minutesInDay / 2 - 1;

  const isoDay = (at: Minute): string => format(dateOf(at), 'yyyy-MM-dd');

  function toTurn({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const typed = Math.round(currentTarget.valueAsNumber);
    if (Number.isSafeInteger(typed)) void looking.goTo({ turn: typed });
  }

  /** A date that is half typed is outside the war, and must not be put right under his hands. */
  function toDate({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (!currentTarget.validity.valid) return;
    void looking.goTo({ at: currentTarget.valueAsNumber / millisecondsInMinute + FORENOON_MIN });
  }

  /** A field keeps the screen's keys from it, so this one is passed on. */
  function leave(event: KeyboardEvent): void {
    if (event.key === 'Escape') controlFor('escape')?.click();
  }
</script>

<input
  type="range"
  aria-label="Slide through the turns"
  min="1"
  max={view.turn}
  value={turn}
  oninput={toTurn}
  {@attach (slider: HTMLElement) => slider.focus()}
/>
<label>
  Turn
  <input
    class="field"
    type="number"
    aria-keyshortcuts="G"
    min="1"
    max={view.turn}
    value={turn}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onchange={toTurn}
    onkeydown={leave}
    onblur={({ currentTarget }) => (currentTarget.valueAsNumber = turn)}
  />
</label>
<input
  class="field"
  type="date"
  aria-label="Date"
  required
  min={isoDay(view.role.began)}
  max={isoDay(view.now)}
  value={isoDay(now)}
  onchange={toDate}
  onkeydown={leave}
  onblur={({ currentTarget }) => (currentTarget.value = isoDay(now))}
/>

<style>
  [type='range'] {
    flex: 1;
    min-width: 60px;
    accent-color: var(--own);
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  [type='number'] {
    width: 84px;
  }

  [type='date'] {
    width: auto;
  }
</style>
