<!-- @component A table's title, dice, rows and notes. Each field is kept as it is left. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { OwnSheet } from '../../../electron/api/types.ts';
  import { signed } from '../../words.ts';
  import { withNewRow } from './edits.ts';
  import type { Pen } from './pen.ts';
  import Problems from './Problems.svelte';
  import RowLine from './RowLine.svelte';
  import { chanceInWords } from './wording.ts';

  interface Props {
    sheet: OwnSheet;
    pen: Pen;
    /** The tables that a row may call. */
    others: readonly { id: string; title: string }[];
  }
  const { sheet, pen, others }: Props = $props();

  const { table } = $derived(sheet);
  const callable = $derived(others.filter(({ id }) => id !== table.id));
  const likeliest = $derived(Math.max(...sheet.rows.map(({ chance }) => chance)) || 1);
  let body = $state<HTMLElement>();

  function settle(field: HTMLInputElement, name: 'title' | 'dice'): Promise<void> {
    const change = (typed: string): Promise<boolean> =>
      pen.edit((before) => ({ ...before, [name]: typed }));
    return pen.settle(field, change, () => table[name]);
  }

  async function addRow(): Promise<void> {
    if (!(await pen.edit(withNewRow))) return;
    await tick();
    body?.lastElementChild?.querySelector('textarea')?.focus();
  }
</script>

<section class="card stack" aria-label="The table">
  <div class="head">
    <label class="labelled">
      Title
      <input
        class="field title"
        maxlength="120"
        value={table.title}
        onchange={({ currentTarget }) => settle(currentTarget, 'title')}
      />
    </label>
    <label class="labelled">
      Dice
      <input
        class="field dice"
        maxlength="80"
        value={table.dice}
        onchange={({ currentTarget }) => settle(currentTarget, 'dice')}
      />
    </label>
  </div>
  <Problems {sheet} {pen} />
  <table class="ruled">
    <thead>
      <tr>
        <th class="totals">Roll</th>
        <th>Result</th>
        <th class="chance">Chance{sheet.modifier === 0 ? '' : ` at ${signed(sheet.modifier)}`}</th>
        <th class="tools"><span class="unseen">Changes</span></th>
      </tr>
    </thead>
    <tbody bind:this={body}>
      {#each table.rows as row, place (place)}
        {const shown = $derived(sheet.rows[place])}
        {#if shown}
          <RowLine
            {row}
            {shown}
            {place}
            {pen}
            {callable}
            {likeliest}
            alone={table.rows.length === 1}
          />
        {/if}
      {/each}
    </tbody>
  </table>
  <div class="row">
    <button class="button small" onclick={addRow}>Add a row</button>
    <span class="aside">
      {#if sheet.chanceOfNoRow > 0}
        {chanceInWords(sheet.chanceOfNoRow)} of rolls find no row, and nothing comes of them.
      {/if}
      {#if sheet.swing > 0}The chances change with the modifier, which may be ±{sheet.swing}.{/if}
      Dice in a result, as in “1d6 fishing boats”, are rolled too.
    </span>
  </div>
  <label class="labelled">
    Notes
    <textarea
      class="field"
      maxlength="10000"
      placeholder="Where it came from, or how you use it"
      value={table.notes}
      onchange={({ currentTarget: { value } }) =>
        pen.edit((before) => ({ ...before, notes: value }))}></textarea>
  </label>
</section>

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 150px;
    gap: 8px;
  }

  .head .field {
    height: 34px;
  }

  .head .title {
    font: 600 18px var(--serif);
  }

  table {
    table-layout: fixed;
  }

  .totals {
    width: 104px;
  }

  .chance {
    width: 150px;
  }

  .tools {
    width: 64px;
  }

  textarea {
    max-height: 180px;
    resize: none;
    field-sizing: content;
  }
</style>
