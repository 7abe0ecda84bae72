<!-- @component All that the player has changed, and the files that carry it to other campaigns. -->
<script lang="ts">
  import type { Output } from '../../../electron/api/types.ts';
  import { call } from '../../client.ts';
  import { giveAway } from '../../workshop/documents.ts';
  import { getBook } from '../book.svelte.ts';
  import ChangeList from './ChangeList.svelte';
  import { chooseFile, NOUN, takeHouseRules } from './files.ts';
  import Preview from './Preview.svelte';

  const book = getBook();
  const { sitting } = book;
  const changes = $derived(book.contents?.changes ?? []);
  const busy = $derived(book.hindrance !== null);
  let drawer = $state.raw<Output<'listDocuments'> | null>(null);
  let previewed = $state<string | null>(null);
  let title = $state('');

  async function list(): Promise<void> {
    drawer = await sitting.attempt(call('listDocuments', { noun: NOUN }));
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const wanted = { id: sitting.id, title: title.trim() || 'My house rules' };
    const filed = await sitting.attempt(call('fileHouseRules', wanted));
    if (filed) await sitting.attempt(giveAway({ noun: NOUN, ...filed }));
    await list();
  }

  async function take(file: File | undefined): Promise<void> {
    if (file) previewed = await sitting.attempt(takeHouseRules(file));
    await list();
  }

  async function discard(name: string): Promise<void> {
    const discarded = await sitting.attempt(call('discardDocument', { noun: NOUN, name }));
    if (previewed === name) previewed = null;
    await list();
    if (!discarded) return;
    const act = (): void =>
      void sitting.attempt(call('restoreDocument', { noun: NOUN, ...discarded })).then(list);
    sitting.notice = { text: `“${name}” is discarded.`, remedy: { label: 'Undo', act } };
  }

  $effect(() => void list());
</script>

<svelte:window ondrop={(event: DragEvent) => take(event.dataTransfer?.files[0])} />

{#if previewed !== null}
  {#key previewed}<Preview name={previewed} onclose={() => (previewed = null)} />{/key}
{/if}

<section class="card stack" aria-label="Tables that you have changed">
  <header>
    <h3 class="heading">Tables that you have changed</h3>
    {#if changes.length > 0}
      <button
        class="button small"
        disabled={busy}
        onclick={() => book.restore(book.tables.filter(({ own }) => own))}
      >
        Restore all the originals
      </button>
    {/if}
  </header>
  {#if changes.length === 0}
    <p class="prose">None yet. Open any rule in the book, and choose Edit on one of its tables.</p>
  {/if}
  <ChangeList {changes}>
    {#snippet tool(change)}
      <button
        class="button small"
        aria-label="Restore the original of {change.title}"
        disabled={busy}
        onclick={() =>
          book.restore(book.tablesOf(change.rule).filter((each) => each.title === change.title))}
      >
        Restore the original
      </button>
    {/snippet}
  </ChangeList>
</section>

<section class="card stack" aria-label="House-rule files">
  <header>
    <h3 class="heading">House-rule files</h3>
    <button class="button small" onclick={() => chooseFile(take)}>Take in a file</button>
  </header>
  <p class="prose">
    A file holds your changed tables, your options, and your own tables with their triggers. Give it
    to a friend, or choose it when you begin your next campaign.
  </p>
  <form class="row" onsubmit={save}>
    <input
      class="field"
      aria-label="Title of the file"
      placeholder="My house rules"
      maxlength="100"
      bind:value={title}
    />
    <button class="button">Save this campaign’s rules as a file</button>
  </form>
  <ul>
    {#each drawer?.documents ?? [] as { name, summary, problem } (name)}
      <li class="row">
        <span class="heading">{name}</span>
        <span class={['summary', problem ? 'warning' : 'aside']}>
          {problem ?? summary.join(' ')}
        </span>
        {#if !problem}
          <button
            class="button small"
            aria-label="Preview {name}"
            onclick={() => (previewed = name)}
          >
            Preview
          </button>
          <button
            class="button small"
            aria-label="Give away {name}"
            onclick={() => sitting.attempt(giveAway({ noun: NOUN, name }))}
          >
            Give away
          </button>
        {/if}
        <button class="button small" aria-label="Discard {name}" onclick={() => discard(name)}>
          Discard
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: 12px 16px;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  li {
    padding: 7px 0;
    border-top: 1px solid var(--line);
  }

  .summary {
    flex: 1;
    margin-left: 4px;
  }

  form .field {
    width: 260px;
  }
</style>
