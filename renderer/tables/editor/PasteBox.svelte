<script lang="ts">
  import { call, messageOf } from '../../client.ts';
  import type { TableDraft } from './draft.svelte.ts';

  const { draft }: { draft: TableDraft } = $props();

  let text = $state('');
  let remarks = $state.raw<string[]>([]);
  let problem = $state<string | null>(null);

  /** A web page's table keeps its cells, which its plain text has lost. */
  async function keepCells({ clipboardData }: ClipboardEvent): Promise<void> {
    const html = clipboardData?.getData('text/html');
    const page = html ? await call('textOfPastedPage', { html }).catch(() => null) : null;
    if (page?.text) text = page.text;
  }

  async function read(): Promise<void> {
    [remarks, problem] = [[], null];
    try {
      remarks = ['Its dice and rows are now in the table above.', ...(await draft.paste(text))];
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

<details class="fold">
  <summary>Paste a table in its place</summary>
  <div class="stack">
    <label class="labelled">
      From a blog, Markdown, a spreadsheet or Foundry VTT
      <textarea class="field" rows="5" bind:value={text} onpaste={keepCells}></textarea>
    </label>
    <button type="button" class="button small" disabled={text.trim() === ''} onclick={read}>
      Read it
    </button>
    <p class={problem ? 'warning' : 'aside'} role="status">{problem ?? remarks.join(' ')}</p>
  </div>
</details>

<style>
  button {
    justify-self: start;
  }
</style>
