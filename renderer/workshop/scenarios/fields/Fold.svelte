<!-- @component One line of a list, which opens when it is the editor's chosen item. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getEditor } from '../editor.svelte.ts';

  const {
    item,
    title,
    gist,
    children,
  }: { item: string; title: string; gist: string; children: Snippet } = $props();

  const editor = getEditor();
  const open = $derived(editor.item === item);
  const faulty = $derived(editor.problemsAt(editor.page, undefined, item).length > 0);
</script>

<li
  class={['card', { open }]}
  {@attach (line: HTMLElement) => void (open && line.scrollIntoView({ block: 'nearest' }))}
>
  <button aria-expanded={open} onclick={() => (editor.item = open ? null : item)}>
    <span class="title">{title}</span>
    {#if faulty}<span class="warning">to mend</span>{/if}
    <span class="aside">{gist}</span>
  </button>
  {#if open}<div class="stack sheet">{@render children()}</div>{/if}
</li>

<style>
  .card {
    padding: 0;
  }

  .open {
    border-color: var(--own);
  }

  button {
    display: flex;
    align-items: baseline;
    gap: 8px;
    width: 100%;
    padding: 5px 10px;
    border: 0;
    border-radius: 6px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--well);
  }

  .title {
    font: 600 17px/1.2 var(--serif);
    overflow-wrap: anywhere;
  }

  .aside {
    margin-left: auto;
    text-align: right;
  }

  .sheet {
    gap: 10px;
    padding: 4px 10px 12px;
  }
</style>
