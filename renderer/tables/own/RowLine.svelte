<script lang="ts">
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { OwnRow, OwnSheet } from '../../../electron/api/types.ts';
  import { withoutRow, withRow } from './edits.ts';
  import type { Pen } from './pen.ts';
  import { chanceInWords } from './wording.ts';

  interface Props {
    row: OwnRow;
    shown: OwnSheet['rows'][number];
    place: number;
    pen: Pen;
    callable: readonly { id: string; title: string }[];
    /** The chance that fills the bar. */
    likeliest: number;
    alone: boolean;
  }
  const { row, shown, place, pen, callable, likeliest, alone }: Props = $props();

  let choosing = $state(false);
  let line = $state<HTMLElement>();

  function total(field: HTMLInputElement): Promise<void> {
    const change = (totals: string): Promise<boolean> =>
      pen.revise({ kind: 'totals', place, totals });
    return pen.settle(field, change, () => shown.totals);
  }

  function link(field: HTMLSelectElement): Promise<void> {
    const change = (id: string): Promise<boolean> =>
      pen.edit(withRow(place, { calls: id || undefined }));
    return pen.settle(field, change, () => row.calls ?? '');
  }

  async function choose(): Promise<void> {
    choosing = true;
    await tick();
    line?.querySelector('select')?.focus();
  }

  /** Enter goes down the column, as it does in a spreadsheet. */
  function goDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    const next = line?.nextElementSibling?.querySelector('textarea');
    (next ?? line?.querySelector('button'))?.focus();
  }
</script>

<tr bind:this={line}>
  <td>
    <input
      class="totals"
      aria-label="Roll of row {place + 1}"
      value={shown.totals}
      onchange={({ currentTarget }) => total(currentTarget)}
    />
  </td>
  <td>
    <textarea
      aria-label="Result of row {place + 1}"
      rows="1"
      maxlength="2000"
      placeholder={row.calls === undefined ? 'Nothing happens' : 'No words of its own'}
      value={row.text}
      onkeydown={goDown}
      onchange={({ currentTarget }) => pen.edit(withRow(place, { text: currentTarget.value }))}
    ></textarea>
    {#if shown.dice.length > 0}<p class="aside">Rolls {shown.dice.join(', ')}</p>{/if}
    {#if choosing || row.calls !== undefined}
      <label class="aside row">
        Then roll on
        <select
          class="field"
          value={row.calls ?? ''}
          onchange={({ currentTarget }) => link(currentTarget)}
          onblur={() => (choosing = false)}
        >
          <option value="">no other table</option>
          {#each callable as { id, title } (id)}<option value={id}>{title}</option>{/each}
        </select>
      </label>
    {/if}
  </td>
  <td>
    <div class="chance">
      <span class="aside">{chanceInWords(shown.chance)}</span>
      <span class="bar" style:width="{(100 * shown.chance) / likeliest}%"></span>
    </div>
  </td>
  <td class="tools">
    {#if callable.length > 0}
      <button
        title="Then roll on another table"
        aria-label="Have row {place + 1} call a table"
        onclick={choose}
      >
        <CornerDownRight size={14} />
      </button>
    {/if}
    <button
      title="Remove the row"
      aria-label="Remove row {place + 1}"
      disabled={alone}
      onclick={() => pen.edit(withoutRow(place))}
    >
      <X size={14} />
    </button>
  </td>
</tr>

<style>
  tr td {
    padding: 2px;
    vertical-align: top;
  }

  input,
  textarea {
    display: block;
    width: 100%;
    min-height: 28px;
    padding: 2px 5px;
    border: 1px solid transparent;
    border-radius: 5px;
    background: none;
  }

  tr:is(:hover, :focus-within) :is(input, textarea) {
    border-color: var(--edge);
  }

  .totals {
    font-weight: 600;
  }

  textarea {
    font: 17px/1.3 var(--serif);
    resize: none;
    field-sizing: content;
  }

  p,
  label {
    padding: 2px 6px 3px;
  }

  select {
    max-width: 300px;
    padding: 2px 4px;
    color: var(--ink);
  }

  .chance {
    display: grid;
    grid-template-columns: 44px minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    height: 28px;
  }

  .chance .aside,
  tr .tools {
    text-align: right;
    white-space: nowrap;
  }

  .bar {
    height: 8px;
    border-radius: 0 2px 2px 0;
    background: var(--own);
  }

  button {
    width: 26px;
    height: 28px;
    padding: 5px 0 0;
    border: 0;
    border-radius: 5px;
    background: none;
    color: var(--muted);
    cursor: pointer;
  }

  button:hover:not(:disabled) {
    background: var(--well);
  }

  button:disabled {
    opacity: 0.4;
  }
</style>
