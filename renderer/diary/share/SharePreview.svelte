<script lang="ts">
  import { counted } from '../../words.ts';
  import ProofSheet from './ProofSheet.svelte';
  import type { Sharing } from './sharing.svelte.ts';

  const { sharing }: { sharing: Sharing } = $props();
  const { preview, format, choices } = $derived(sharing);
  const parts = $derived(sharing.parts ?? preview?.parts ?? []);
  let wantsText = $state(false);
  const asText = $derived(wantsText && format.part !== null);
</script>

<section aria-label="Preview" aria-busy={sharing.stale}>
  <div class="row">
    {#if format.part !== null}
      <button class="button small" aria-pressed={!asText} onclick={() => (wantsText = false)}>
        As it reads
      </button>
      <button class="button small" aria-pressed={asText} onclick={() => (wantsText = true)}>
        As it is pasted
      </button>
    {/if}
    {#if preview && preview.days.shown < preview.days.all}
      <p class="aside">
        The preview has the first {preview.days.shown} of {counted(preview.days.all, 'day')}. Copy
        and Save take them all.
      </p>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="card paper" tabindex="0" data-testid="preview">
    {#if preview?.proofs.length === 0}
      <p class="prose empty">
        {choices.stretch.from === 'unposted' && sharing.contents.posted
          ? 'Everything so far has been posted. Play on, or choose other entries.'
          : 'The diary has nothing in this stretch. Choose other entries.'}
      </p>
    {:else if asText}
      {#each parts as text, index (index)}
        {#if parts.length > 1}
          <div class="row cut">
            <h3 class="eyebrow">{format.part} {index + 1}</h3>
            <span class="aside">{counted(text.length, 'character')}</span>
            <button
              class="button small"
              disabled={!sharing.ready}
              onclick={() => sharing.copy(index)}
            >
              {sharing.copied.includes(index) ? 'Copy it again' : 'Copy it'}
            </button>
          </div>
        {/if}
        <pre>{preview?.parts[index] === undefined ? `${text.slice(0, 200)}…` : text}</pre>
      {/each}
    {:else if preview}
      <ProofSheet {sharing} {preview} />
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: preview;
    grid-template: minmax(26px, auto) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 6px;
  }

  .row > .aside {
    margin-left: auto;
  }

  .paper {
    overflow-y: auto;
    padding: 20px 28px;
  }

  .empty {
    margin-top: 20%;
    color: var(--muted);
    text-align: center;
  }

  .cut {
    margin-bottom: 8px;
    padding-bottom: 4px;
    border-bottom: 1px dashed var(--edge);
  }

  pre {
    margin: 0 0 20px;
    font:
      12px/1.5 ui-monospace,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    content-visibility: auto;
    contain-intrinsic-height: auto 400px;
  }
</style>
