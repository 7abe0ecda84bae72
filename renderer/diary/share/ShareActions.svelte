<script lang="ts">
  import type { Sharing } from './sharing.svelte.ts';

  const { sharing }: { sharing: Sharing } = $props();
  const { format, progress, ready, next, markWas } = $derived(sharing);
  const partCount = $derived(sharing.parts?.length ?? 1);
</script>

<div class="stack actions">
  {#if sharing.problem}
    <p class="card problem" role="alert">{sharing.problem}</p>
  {:else}
    <p class="aside">{format.advice}</p>
  {/if}
  <div class="row">
    {#if format.part !== null}
      <button
        class={['button', { primary: next === 'copy' }]}
        disabled={!ready}
        onclick={() => sharing.copy()}
      >
        {partCount > 1 ? `Copy ${format.part} ${sharing.nextPart + 1} of ${partCount}` : 'Copy'}
      </button>
    {/if}
    <button
      class={['button', { primary: next === 'save' }]}
      disabled={!ready}
      onclick={() => sharing.save()}
    >
      {sharing.preview?.pictureCount ? 'Save with its pictures' : 'Save'}
    </button>
    <button
      class={['button', { primary: next === 'mark' && !markWas }]}
      disabled={!ready}
      onclick={() => (markWas ? sharing.unmark() : sharing.markPosted())}
    >
      {markWas ? 'Take back the mark' : 'Mark as posted'}
    </button>
    {#if progress}
      <progress
        aria-label="The export"
        {...progress.stage !== 'setting' &&
          progress.of > 0 && { value: progress.done, max: progress.of }}
      ></progress>
      <button class="button small" onclick={() => sharing.stop()}>Stop</button>
    {/if}
    <p class="said" role="status">{progress?.inWords ?? sharing.said}</p>
  </div>
</div>

<style>
  .actions {
    grid-area: actions;
  }

  .row {
    flex-wrap: nowrap;
    min-height: 36px;
  }

  progress {
    width: 120px;
    margin-left: 6px;
    accent-color: var(--own);
  }

  .said {
    flex: 1;
    margin-left: 6px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
