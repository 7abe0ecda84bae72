<script lang="ts">
  import { untrack } from 'svelte';
  import type { KeptNote } from '../../../electron/api/types.ts';
  import CaptionedPicture from './CaptionedPicture.svelte';
  import type { SittingBook } from './sitting-book.svelte.ts';

  const { book, note, number }: { book: SittingBook; note: KeptNote; number: number } = $props();

  const DATE = /^\d{4}-\d\d-\d\d$/;

  const written = $state(
    untrack(() => ({ text: book.textOf(note), playedOn: note.sitting?.playedOn ?? '' })),
  );
  let waiting = $state<File[]>([]);
  let dropping = $state(false);
  let chooser = $state<HTMLInputElement>();

  function write(change: Partial<typeof written>): void {
    Object.assign(written, change);
    book.write(note, { ...written });
  }

  async function add(files: FileList | null | undefined): Promise<void> {
    const busy = waiting.length > 0;
    waiting.push(...(files ?? []));
    if (chooser) chooser.value = '';
    if (busy) return;
    for (let file = waiting[0]; file; file = waiting[0]) {
      await book.addPhotograph(note.id, file);
      waiting.shift();
    }
  }

  function hover(event: DragEvent): void {
    dropping = event.dataTransfer?.types.includes('Files') ?? false;
    if (dropping) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    dropping = false;
    void add(event.dataTransfer.files);
  }
</script>

<article
  class={['card stack', dropping && 'next']}
  aria-label="Sitting {number}"
  data-note={note.id}
  ondragover={hover}
  ondragleave={() => (dropping = false)}
  ondrop={drop}
>
  <header class="row">
    <h3 class="heading">Sitting {number}</h3>
    <input
      class="field"
      type="date"
      aria-label="Played on"
      max="9999-12-31"
      value={untrack(() => written.playedOn)}
      oninput={({ currentTarget: { value } }) => DATE.test(value) && write({ playedOn: value })}
      onblur={({ currentTarget }) => (currentTarget.value = written.playedOn)}
    />
    <button class="link" onclick={() => book.remove(note, { ...written })}>
      Delete the sitting
    </button>
  </header>
  <textarea
    class="field prose"
    aria-label="What happened"
    placeholder="What happened, and where you left off…"
    maxlength="100000"
    value={written.text}
    oninput={({ currentTarget }) => write({ text: currentTarget.value })}
    onblur={() => book.flush()}
    onkeydown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}></textarea>
  {#if note.photographs}
    <ul>
      {#each note.photographs as photograph (photograph.id)}
        <CaptionedPicture {book} {photograph} />
      {/each}
    </ul>
  {/if}
  <div class="row">
    <button class="button small" onclick={() => chooser?.click()}>Add photographs</button>
    <input
      type="file"
      accept="image/*"
      multiple
      hidden
      bind:this={chooser}
      onchange={({ currentTarget }) => add(currentTarget.files)}
    />
    <span class="aside" role="status">
      {waiting[0]
        ? `Adding “${waiting[0].name}”, with ${waiting.length - 1} to follow…`
        : 'or drop them here.'}
    </span>
    {#if waiting.length > 1}
      <button class="link" onclick={() => waiting.splice(1)}>Leave out the rest</button>
    {/if}
  </div>
</article>

<style>
  header {
    gap: 12px;
  }

  .link {
    min-height: 24px;
  }

  header .link {
    margin-left: auto;
  }

  textarea {
    min-height: 3.4lh;
    field-sizing: content;
    resize: none;
  }

  textarea::placeholder {
    font-style: italic;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 10px;
  }
</style>
