<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShownTable } from '../../../electron/api/types.ts';
  import { getBook } from '../book.svelte.ts';
  import Figures from '../Figures.svelte';
  import DiceEditor from './DiceEditor.svelte';
  import { TableDraft, unplayedIn } from './draft.svelte.ts';
  import FieldInput from './FieldInput.svelte';
  import ModifierEditor from './ModifierEditor.svelte';
  import OddsPlot from './OddsPlot.svelte';
  import PasteBox from './PasteBox.svelte';

  const { table, onclose }: { table: ShownTable; onclose: () => void } = $props();

  const book = getBook();
  const draft = untrack(() => new TableDraft(book.sitting.id, table));
  const { trial } = $derived(draft);
  const hindrance = $derived(
    draft.pastedText.trim() === ''
      ? trial?.refusal
      : 'The pasted table is not in use yet. Read it and use its rows, or empty its box.',
  );
  const roomy = $derived((table.grid?.columns.length ?? 1) === 1);
  const figures = $derived(
    table.figures.filter(
      (figure) => !table.dice?.modifiers.printed.some(({ path }) => path === figure.path),
    ),
  );

  $effect(() => void draft.tryOut());
  $effect(() => unplayedIn(book.sitting.id, draft.table).keep(draft.unplayed));

  function begin(form: HTMLFormElement): void {
    form.querySelector<HTMLElement>('input, select')?.focus({ preventScroll: true });
    form.parentElement?.scrollIntoView({ block: 'start' });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { refusal, changes } = await draft.tryOut();
    if (refusal !== null) return;
    if (!changes || (await book.change({ edits: draft.edits }))) onclose();
  }
</script>

<form class="stack" novalidate onsubmit={submit} {@attach begin}>
  {#if draft.rolled}<DiceEditor {table} bind:rolled={draft.rolled} />{/if}
  {#if draft.rolled && 'rows' in draft.rolled}<PasteBox {draft} />{/if}
  {#if table.dice}<ModifierEditor {draft} dice={table.dice} />{/if}
  <Figures table={{ ...table, figures }}>
    {#snippet cell({ path, name, field })}
      <FieldInput {field} label={name} {roomy} bind:value={draft.figures[path]} />
    {/snippet}
  </Figures>
  {#if draft.odds.length > 0}<OddsPlot odds={draft.odds} />{/if}
  <footer>
    <div class="stack problems">
      {#each trial?.problems ?? [] as { kind, message, mends }, index (index)}
        <div class={['card row', kind === 'overlap' ? 'problem' : 'next']}>
          <span class="message">{message}</span>
          {#each mends as { label, rolled }, mend (mend)}
            <button type="button" class="button small" onclick={() => (draft.rolled = rolled)}>
              {label}
            </button>
          {/each}
        </div>
      {/each}
    </div>
    <p class={hindrance ? 'warning' : 'aside'} role="status">
      {hindrance ?? 'It will hold for both sides from now on. Past rolls stay as they fell.'}
    </p>
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" disabled={Boolean(hindrance)}>Play by this</button>
  </footer>
</form>

<style>
  .message {
    width: 100%;
  }

  .problems {
    grid-column: 1 / -1;
    overflow-y: auto;
    gap: 4px;
    max-height: 24vh;
  }

  .problems:not(:has(*)) {
    display: none;
  }

  .problems .card {
    padding: 5px 10px;
  }

  footer {
    position: sticky;
    bottom: -48px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 8px;
    margin-bottom: -8px;
    padding: 8px 0;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
</style>
