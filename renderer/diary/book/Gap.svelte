<!-- @component The space between two leaves, in which a note can be begun. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Where } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { NoteDraft } from '../writing/note-draft.svelte.ts';
  import NoteEditor from '../writing/NoteEditor.svelte';
  import { getDiary } from './diary.svelte.ts';
  import { returnFocus } from './stepping.ts';

  const { where }: { where: Where } = $props();

  const sitting = getSitting();
  const diary = getDiary();
  let draft = $state.raw<NoteDraft | null>(null);

  export function write(files: File[] = []): void {
    draft ??= new NoteDraft(sitting, null, where);
    draft.add(files);
  }

  async function close(keyed: boolean): Promise<void> {
    const ids = [draft?.id, 'after' in where ? where.after : undefined];
    await diary.catchUp();
    draft = null;
    await tick();
    if (keyed) returnFocus(...ids);
  }

  $effect(() => (draft ? sitting.scribe.hold(draft.id) : undefined));
</script>

<div class="gap">
  {#if draft}
    <div class="open">
      <NoteEditor {draft} onclose={close} aria-label="Your note" placeholder="Write here…" />
    </div>
  {:else}
    <!-- The keyboard has this in each leaf's menu, and is spared a stop at every gap. -->
    <button tabindex="-1" onclick={() => write()}>Write here</button>
  {/if}
</div>

<style>
  .gap {
    padding: 0 var(--margin);
  }

  .open {
    padding: 0.6em 0;
  }

  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: 16px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--own);
    font: 11px/1 var(--sans);
    cursor: pointer;
    opacity: 0;
    transition: opacity 0.12s;
  }

  button:hover {
    opacity: 1;
  }

  button::before,
  button::after {
    flex: 1;
    border-top: 1px dashed var(--edge);
    content: '';
  }
</style>
