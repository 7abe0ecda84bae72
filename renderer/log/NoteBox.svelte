<!-- @component The box for a note at the present time. It takes photographs that nothing else does. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { NoteDraft } from '../diary/writing/note-draft.svelte.ts';
  import NoteEditor from '../diary/writing/NoteEditor.svelte';
  import { takesFiles } from '../diary/writing/taking-files.ts';

  /** `shown` settles when the note can be seen outside the box. */
  const { shown }: { shown?: (keyed: boolean) => Promise<void> } = $props();

  const sitting = getSitting();
  let draft = $state.raw(new NoteDraft(sitting, null));
  let frame: HTMLElement;
  let editor = $state<{ add: (files: File[]) => void }>();

  async function close(keyed: boolean): Promise<void> {
    await shown?.(keyed);
    draft = new NoteDraft(sitting, null);
  }

  function take(files: File[]): void {
    if (!frame.closest('[inert]') && !document.querySelector('dialog[open]')) editor?.add(files);
  }

  $effect(() => sitting.scribe.hold(draft.id));
</script>

<svelte:body {@attach takesFiles(take)} />

<div class="box" bind:this={frame}>
  {#key draft}
    <NoteEditor
      {draft}
      standing
      onclose={close}
      aria-label="Write in the diary"
      aria-keyshortcuts="W"
      placeholder="Write in the diary, or drop a photograph…"
      bind:this={editor}
    />
  {/key}
</div>

<style>
  .box {
    padding: var(--around, 10px 14px);
    border-top: var(--above, 1px solid var(--line));
    font: var(--hand, 17px/1.32 var(--serif));
  }
</style>
