<script lang="ts">
  import { messageOf } from '../../client.ts';
  import type { TableDraft } from './draft.svelte.ts';

  const { draft }: { draft: TableDraft } = $props();

  let text = $state('');
  let remarks = $state.raw<string[]>([]);
  let problem = $state<string | null>(null);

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
      <textarea class="field" rows="5" bind:value={text}></textarea>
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
