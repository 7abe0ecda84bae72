<!-- @component A photograph, which opens to its full size. -->
<script lang="ts">
  import type { Photograph } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { addressOf } from '../../diary/writing/photographs.ts';

  const { photograph }: { photograph: Photograph } = $props();

  const sitting = getSitting();
  const src = $derived(addressOf(sitting.id, photograph.id));
  const alt = $derived(photograph.caption || 'A photograph');
  let enlarged = $state(false);
</script>

<button class="thumb" title="Enlarge" onclick={() => (enlarged = true)}>
  <img {src} {alt} loading="lazy" />
</button>
{#if enlarged}
  <dialog
    aria-label={alt}
    closedby="any"
    onclose={() => (enlarged = false)}
    {@attach (dialog: HTMLDialogElement) => dialog.showModal()}
  >
    <img {src} {alt} />
    <form method="dialog" class="row">
      <p class="prose">{photograph.caption}</p>
      <button class="button small">Close <kbd>Esc</kbd></button>
    </form>
  </dialog>
{/if}

<style>
  .thumb {
    display: block;
    overflow: hidden;
    width: 100%;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--well);
    cursor: zoom-in;
  }

  .thumb img {
    display: block;
    width: 100%;
    aspect-ratio: var(--shape, 4 / 3);
    object-fit: contain;
  }

  dialog {
    padding: 12px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
  }

  dialog::backdrop {
    background: rgb(12 20 32 / 70%);
  }

  dialog img {
    display: block;
    max-width: 88vw;
    max-height: 80vh;
    margin: 0 auto 8px;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
