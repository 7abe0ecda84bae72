<script lang="ts">
  import type { KeptNote, Writing } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RichText from '../diary/RichText.svelte';
  import { deleteNote, NoteDraft } from '../diary/writing/note-draft.svelte.ts';
  import NoteEditor from '../diary/writing/NoteEditor.svelte';
  import NoteAlbum from '../tabletop/NoteAlbum.svelte';

  const { note, writing }: { note: KeptNote; writing: Writing } = $props();

  const sitting = getSitting();
  const own = $derived({
    id: note.id,
    markdown: writing.markdown,
    sitting: note.sitting ?? null,
    photographs: note.photographs ?? [],
  });
  let draft = $state.raw<NoteDraft | null>(null);
</script>

{#if draft}
  <div class="prose">
    <NoteEditor {draft} onclose={() => (draft = null)} aria-label="Your note" />
  </div>
{:else}
  <div class="note">
    <div class="prose words"><RichText text={writing.text} /></div>
    <NoteAlbum {note} />
    <div class="row aside">
      {note.undone ? 'Your note, from a turn that was undone' : 'Your note'}
      <button class="link" onclick={() => (draft = new NoteDraft(sitting, own))}>Edit</button>
      <button class="link" onclick={() => deleteNote(sitting, own)}>Delete</button>
    </div>
  </div>
{/if}

<style>
  .note {
    padding: 4px 10px 2px;
    border-left: 3px solid var(--own);
    border-radius: 0 6px 6px 0;
    background: var(--card);
  }

  .words {
    color: var(--own);
  }

  .row {
    gap: 0 10px;
  }

  .link {
    min-height: 24px;
  }
</style>
