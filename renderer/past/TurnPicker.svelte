<script lang="ts">
  import { format } from 'date-fns';
  import { millisecondsInMinute, minutesInDay } from 'date-fns/constants';
  import type { Minute, View } from '../../electron/api/types.ts';
  import { controlFor, listenForKeys } from '../campaign/keystrokes.ts';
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

  const STEPS: Record<string, number> = { arrowleft: -1, arrowright: 1 };

  let slider: HTMLInputElement;
  let turnField: HTMLInputElement;

  // The arrows step wherever the focus is, unless the chart or a field wants them.
  $effect(() =>
    listenForKeys(({ key, commanded }) => {
      const by = STEPS[key];
      if (!by || commanded) return undefined;
      return () => {
        slider.stepUp(by);
        toTurn({ currentTarget: slider });
      };
    }),
  );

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

  /**
   * A field keeps the screen's keys from it, so Esc is passed on, and Enter leaves the field or says
   * why a date is refused.
   */
  function pressed({
    key,
    currentTarget,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (key === 'Escape') controlFor('escape')?.click();
    if (key !== 'Enter') return;
    if (currentTarget === turnField || currentTarget.reportValidity()) slider.focus();
  }

  /** A figure typed outside the fields begins the number of a turn. */
  function beginTurn({ key, target, defaultPrevented }: KeyboardEvent): void {
    const isInField = target instanceof Element && target.matches('.field');
    if (/^\d$/.test(key) && !isInField && !defaultPrevented) turnField.focus();
  }
</script>

<svelte:window onkeydown={beginTurn} />

<div>
  <input
    type="range"
    aria-label="Slide through the turns"
    min="1"
    max={view.turn}
    value={turn}
    oninput={toTurn}
    bind:this={slider}
    {@attach (input: HTMLElement) => input.focus()}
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
      onkeydown={pressed}
      onblur={({ currentTarget }) => (currentTarget.valueAsNumber = turn)}
      bind:this={turnField}
    />
    of {view.turn}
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
    onkeydown={pressed}
    onblur={({ currentTarget }) => (currentTarget.value = isoDay(now))}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1 0 420px;
    align-items: center;
    gap: 14px;
  }

  [type='range'] {
    flex: 1;
    min-width: 60px;
    accent-color: var(--own);
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  [type='number'] {
    width: 84px;
  }

  [type='date'] {
    width: auto;
  }
</style>
