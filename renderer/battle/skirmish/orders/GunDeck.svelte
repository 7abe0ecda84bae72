<!-- @component The orders for the guns, and the slide along the coming move. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleOrder, SkirmishProspect, Unit } from '../../../../electron/api/types.ts';
  import { listenForKeys, type Keymap } from '../../../campaign/keystrokes.ts';
  import { onward } from '../../orders/controls.ts';
  import { getOrders } from '../../orders/orders.svelte.ts';
  import { releaseAfterMouse } from '../../orders/release.ts';
  import { aids } from '../../sailing/aids.svelte.ts';
  import Markings from '../../sailing/Markings.svelte';
  import { getTable } from '../../table.svelte.ts';
  import { eyeOn } from '../eye.svelte.ts';
  import { pieceOf, STEPS } from '../record.ts';
  import Choices from './Choices.svelte';
  import { gunsAmong, momentsOf } from './foresight.ts';
  import { allSailOf, areAtOdds, groupsOf, gunOrderOf, ordersAt, WORDS } from './gun-orders.ts';
  import MoveStrip from './MoveStrip.svelte';
  import { momentInWords } from './outlook.ts';

  const { unit, prospect }: { unit: Unit; prospect: SkirmishProspect } = $props();

  const ROWS = [
    ['shot', 'Shot', 'C'],
    ['aim', 'Aim', 'G'],
    ['when', 'Fire', 'H'],
  ] as const;

  const HERE = [
    ['fire', 'Fire', 'F', 'Fire at this moment of the move'],
    ['turn', 'Turn', 'E', 'Hold her course as far as this, and only then begin to turn'],
    ['stop', 'Stop', 'S', 'Go no farther than this in a turn. W makes all sail again'],
  ] as const;

  const table = getTable();
  const orders = getOrders();
  const eye = eyeOn(table);
  const { replay, playback } = $derived(table);
  const { ship } = $derived(prospect);
  const places = $derived(pieceOf(replay, ship)?.guns ?? []);
  const groups = $derived(groupsOf(unit, places));
  const guns = $derived(gunsAmong(prospect, places, eye.guns));
  const moments = $derived(momentsOf(guns));
  const target = $derived(gunOrderOf(unit, eye.guns, 'target'));
  const told = $derived(momentInWords(prospect, moments, eye.step));

  const courseDeg = $derived(orders.layout?.helm && orders.valueOf(orders.layout.helm));
  const full = $derived(allSailOf(unit));
  const here = $derived(eye.step === null ? {} : ordersAt(unit, prospect, eye.guns, eye.step));

  /** The shot is tried for that moment too, so that its template is laid by the rules. */
  function slide(step: number | null): void {
    eye.step = step === null ? null : Math.min(STEPS, Math.max(0, step));
    aids.shown = true;
    orders.preview((!unit.byCaptain && here.fire) || null);
  }

  function give(order: BattleOrder | undefined): void {
    if (order) orders.give(order);
    eye.step = null;
  }

  function cycle(order: keyof typeof WORDS, by: number): void {
    const control = gunOrderOf(unit, eye.guns, order);
    const values =
      control?.options.map(({ value }) => value).filter((value) => value in WORDS[order]) ?? [];
    const value = control && onward(values, values.indexOf(orders.valueOf(control)), by);
    if (value) orders.nudge({ control: control.id, value });
  }

  const actionFor: Keymap = ({ key, shifted, commanded }) => {
    const by = shifted ? -1 : 1;
    const start = Math.max(
      0,
      moments.findIndex(({ firing }) => firing > 0),
    );
    const actions: Record<string, (() => void) | undefined> = {
      ',': () => slide(eye.step === null ? start : eye.step - 1),
      '.': () => slide(eye.step === null ? start : eye.step + 1),
      '/': () => slide(null),
      w: full && (() => give(full)),
      j: () =>
        (eye.guns =
          onward(
            groups,
            groups.findIndex(({ value }) => value === eye.guns),
            by,
          )?.value ?? 'all'),
    };
    for (const [order, , shortcut] of ROWS)
      actions[shortcut.toLowerCase()] = () => cycle(order, by);
    return commanded ? undefined : actions[key];
  };

  $effect(() => listenForKeys(actionFor));
  $effect(() => {
    orders.lookingAhead = eye.step !== null && aids.shown;
    return () => (orders.lookingAhead = false);
  });
  $effect(() => {
    // A course that is ordered makes a new move.
    void courseDeg;
    eye.step = null;
  });
  $effect(() => {
    // Each piece and each turn begins with all the guns, and the orders as they stand.
    void [ship, playback.lastTurn];
    return () => untrack(() => Object.assign(eye, { step: null, guns: 'all' }));
  });
</script>

<div class="line">
  {#if groups.length > 1}
    <label>
      <span class="unseen">Guns to give orders to</span>
      <select class="field" bind:value={eye.guns} {@attach releaseAfterMouse}>
        {#each groups as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
      <kbd class="aside">J</kbd>
    </label>
  {/if}
  {#if target}
    <select
      class="field"
      aria-label="Their target"
      bind:value={
        () => orders.valueOf(target), (value) => orders.give({ control: target.id, value })
      }
      {@attach releaseAfterMouse}
    >
      {#each target.options as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>
  {/if}
  {#each ROWS as [order, name, shortcut] (order)}
    {const control = $derived(gunOrderOf(unit, eye.guns, order))}
    {#if control}<Choices
        {control}
        {name}
        {shortcut}
        words={WORDS[order]}
        mixed={areAtOdds(
          unit,
          guns.map(({ gun }) => gun),
          order,
          control.value,
        )}
      />{/if}
  {/each}
</div>
<div class="line">
  <p aria-live="polite" data-testid="moment"><b>{told.where}</b><br />{told.what}</p>
  <MoveStrip
    {prospect}
    {moments}
    step={eye.step}
    valueText="{told.where}: {told.what}"
    onslide={slide}
  />
  {#each HERE as [order, word, shortcut, title] (order)}
    {#if order === 'stop' && full && eye.step === null}
      <button class="button small" title="Go as far as she can" onclick={() => give(full)}>
        Full <kbd>W</kbd>
      </button>
    {:else}
      <button
        class="button small"
        {title}
        aria-label="{word} here"
        aria-keyshortcuts={shortcut}
        disabled={!here[order]}
        onclick={() => give(here[order])}
      >
        {word} <kbd>{shortcut}</kbd>
      </button>{/if}
  {/each}
  <button class="button small" disabled={eye.step === null} onclick={() => slide(null)}>
    Back <kbd>/</kbd>
  </button>
  <Markings />
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .line + .line {
    gap: 4px;
  }

  label {
    position: relative;
    white-space: nowrap;
  }

  select {
    width: clamp(104px, 8.5vw, 190px);
    height: 24px;
    padding: 0 2px;
    font-size: 12px;
    text-overflow: ellipsis;
  }

  .button {
    gap: 4px;
    padding-inline: 5px;
  }

  p {
    flex: 0 0 clamp(188px, 14vw, 300px);
    overflow: hidden;
    font-size: 11.5px;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-weight: 600;
  }
</style>
