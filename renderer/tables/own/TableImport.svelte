<!-- @component A table is pasted or loaded, and can be mended before it is added. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { Folder } from './folder.svelte.ts';
  import { Preview, unaddedIn } from './preview.svelte.ts';
  import TableEditor from './TableEditor.svelte';

  const { folder, onclose }: { folder: Folder; onclose: (done: Promise<boolean> | true) => void } =
    $props();

  const EXAMPLE =
    '2d6  Weather at sea\n2–4  Flat calm\n5–9  Fresh breeze\n10+  Gale for 1d4 watches';
  const MOST_REMARKS = 8;

  const sitting = getSitting();
  const preview = new Preview(sitting);
  const tables = $derived(preview.proofs.map(({ table }) => table));
  let picker = $state<HTMLInputElement>();

  $effect(() => unaddedIn(sitting).keep(preview.unadded));

  function paste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { clipboardData, currentTarget: box } = event;
    const html = clipboardData?.getData('text/html');
    if (!html || box.selectionEnd - box.selectionStart < box.value.length) return;
    event.preventDefault();
    void preview.paste(html, clipboardData?.getData('text/plain') ?? '');
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void preview.load(file);
  }

  async function pick({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    if (file) await preview.load(file);
    input.value = '';
  }
</script>

<section class="card stack" aria-label="Paste or import a table">
  <label class="labelled">
    Paste a table from a web page, Markdown, a spreadsheet or Foundry VTT, or drop its file here
    <textarea
      class="field"
      data-first
      rows={preview.sheet ? 3 : 8}
      placeholder={preview.fileName === null ? EXAMPLE : ''}
      spellcheck="false"
      value={preview.text}
      oninput={({ currentTarget }) => preview.type(currentTarget.value)}
      onpaste={paste}
      ondrop={drop}></textarea>
  </label>
  <div class="row">
    <input hidden type="file" bind:this={picker} onchange={pick} />
    <button class="button" onclick={() => picker?.click()}>Choose a file…</button>
    <span class="aside wide">
      {preview.fileName ?? 'Text, Markdown, HTML, CSV, xlsx or JSON, of up to 1,000 rows'}
    </span>
    <button class="button" onclick={() => onclose(true)}>Cancel</button>
    <button
      class="button primary"
      disabled={tables.length === 0 || sitting.desk.decision !== null}
      onclick={() => onclose(folder.add(() => preview.tables()))}
    >
      {tables.length > 1 ? `Add these ${tables.length} tables` : 'Add this table'}
    </button>
  </div>
</section>

{#if preview.problem}<p class="card problem" role="alert">{preview.problem}</p>{/if}

{#if preview.sheet && preview.proof}
  {const { id } = $derived(preview.sheet.table)}
  {const { columns, remarks } = $derived(preview.proof)}
  <h3 class="eyebrow">As Dogger reads it</h3>
  {#if tables.length > 1}
    <div class="row" role="group" aria-label="Tables found">
      {#each tables as table (table.id)}
        <button
          class="button small"
          aria-pressed={table.id === id}
          onclick={() => preview.show(table.id)}
        >
          {table.title}
        </button>
      {/each}
      <button class="link" onclick={() => preview.leaveOut(id)}>Leave this one out</button>
    </div>
  {/if}
  {#if columns.length > 0}
    <label class="row">
      Take the results from
      <select
        class="field"
        value={preview.column}
        onchange={({ currentTarget }) => preview.choose(currentTarget.value)}
      >
        <option value="">every column</option>
        {#each new Set(columns) as column (column)}<option value={column}>{column}</option>{/each}
      </select>
    </label>
  {/if}
  {#if remarks.length > 0}
    <ul class="aside" aria-label="What Dogger assumed">
      {#each remarks.slice(0, MOST_REMARKS) as remark, place (place)}<li>{remark}</li>{/each}
      {#if remarks.length > MOST_REMARKS}<li>And {remarks.length - MOST_REMARKS} more.</li>{/if}
    </ul>
  {/if}
  {#key id}
    <TableEditor
      sheet={preview.sheet}
      pen={preview.pen}
      others={[...(folder.list ?? []), ...tables]}
    />
  {/key}
{/if}

<style>
  textarea {
    resize: vertical;
    margin-top: 2px;
    tab-size: 12;
  }

  .wide {
    flex: 1;
  }
</style>
