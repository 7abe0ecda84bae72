<script lang="ts">
  import type { Input } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import { download } from './download.ts';

  const sitting = getSitting();
  const { finished, turn, role } = $derived(sitting.desk.view);
  const unsealed = $derived(finished || role.umpire);
  let form: HTMLFormElement;
  let format = $state<Input<'export'>['format']>('markdown');
  let from = $state(1);
  let to = $derived(turn);
  let dice = $state(false);
  let umpire = $state(sitting.desk.view.role.umpire);
  let done = $state('');

  async function write(into: 'file' | 'clipboard'): Promise<void> {
    done = '';
    if (!form.reportValidity()) return;
    const turns = from === 1 && to === turn ? null : { from, to };
    const choice = { id: sitting.id, format, dice, turns, umpire: umpire && unsealed };
    const exported = await sitting.attempt(call('export', choice));
    if (!exported) return;
    if (into === 'file') {
      download(exported);
    } else if ((await sitting.attempt(navigator.clipboard.writeText(exported.text))) !== null) {
      done = 'Copied, and ready to paste.';
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void write('file');
  }
</script>

<form class="card stack" onsubmit={submit} bind:this={form}>
  <div class="fields">
    <label class="labelled">
      Format
      <select class="field" bind:value={format}>
        <option value="markdown">Markdown</option>
        <option value="json">JSON</option>
      </select>
    </label>
    <label class="labelled">
      From turn
      <input class="field" type="number" required min="1" max={turn} bind:value={from} />
    </label>
    <label class="labelled">
      To turn
      <input class="field" type="number" required min={from} max={turn} bind:value={to} />
    </label>
  </div>
  <label class="row"><input type="checkbox" bind:checked={dice} /> Include the dice</label>
  <label class="row">
    <input type="checkbox" disabled={!unsealed} bind:checked={umpire} />
    Both sides, as the umpire saw it
  </label>
  {#if !unsealed}<p class="aside">The enemy’s log is sealed until the verdict.</p>{/if}
  <div class="row">
    <button class="button">Save the log</button>
    <button class="button" type="button" onclick={() => write('clipboard')}>Copy it</button>
  </div>
  <p class="aside" role="status">{done}</p>
</form>

<style>
  .fields {
    display: grid;
    grid-template-columns: 3fr 2fr 2fr;
    gap: 8px;
  }

  .field {
    width: 100%;
    height: 31px;
  }
</style>
