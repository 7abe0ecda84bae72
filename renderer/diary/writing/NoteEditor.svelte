<!-- @component A note's box, which also takes photographs: dropped, pasted or picked. -->
<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import AlbumEditor from './AlbumEditor.svelte';
  import Editor from './Editor.svelte';
  import type { NoteDraft } from './note-draft.svelte.ts';
  import { takesFiles } from './taking-files.ts';

  const props: ComponentProps<typeof Editor> & { draft: NoteDraft } = $props();
  const draft = untrack(() => props.draft);

  let editor: { focus: () => void };
  let chooser = $state<HTMLInputElement>();

  export function add(files: File[]): void {
    editor.focus();
    draft.add(files);
  }

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    add([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  }
</script>

<div {@attach takesFiles(add)}>
  <Editor {...props} bind:this={editor}>
    <AlbumEditor {draft} refocus={() => editor.focus()} />
    {#snippet tools()}
      <span class="row">
        <button class="link" onclick={() => chooser?.click()}>Add photographs</button>
        <input type="file" accept="image/*" multiple hidden bind:this={chooser} onchange={pick} />
        <label
          class="row"
          title="Otherwise they are scaled down, to keep the campaign’s file small"
        >
          <input type="checkbox" bind:checked={draft.fullSize} /> at full size
        </label>
      </span>
    {/snippet}
  </Editor>
</div>

<style>
  .link {
    min-height: 24px;
  }

  label {
    gap: 1px;
  }

  div:global([data-dropping]) {
    border-radius: 6px;
    outline: 2px dashed var(--brass);
    outline-offset: 3px;
  }
</style>
