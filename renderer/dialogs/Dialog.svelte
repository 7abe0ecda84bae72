<!-- @component Something to read, over the screen. Decisions are cards, and never come here. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** It fills the window, and its one child scrolls for itself. */
    wide?: boolean;
    children: Snippet;
  }

  const { title, onclose, wide = false, children }: Props = $props();
</script>

<dialog
  aria-label={title}
  class={{ wide }}
  closedby="any"
  {onclose}
  {@attach (dialog: HTMLDialogElement) => dialog.showModal()}
>
  <form method="dialog">
    <h2>{title}</h2>
    <button class="button small">Close <kbd>Esc</kbd></button>
  </form>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: 620px;
    padding: 18px 24px 24px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 18px 60px rgb(0 0 0 / 30%);
  }

  .wide[open] {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    width: 1160px;
    height: 940px;
    padding-bottom: 18px;
  }

  .wide .stack {
    grid-template-rows: minmax(0, 1fr);
  }

  dialog::backdrop {
    background: rgb(12 20 32 / 40%);
  }

  form {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 16px;
    margin-bottom: 12px;
  }

  h2 {
    font: 600 24px/1.2 var(--serif);
  }

  .stack {
    gap: 12px;
  }
</style>
