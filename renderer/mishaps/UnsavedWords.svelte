<!-- @component Words that could not be saved stay in sight, on any screen, until they are. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { addressOf } from '../address.ts';
  import { copy } from '../diary/share/hand-over.ts';
  import type { Clash } from '../diary/writing/scribe.svelte.ts';
  import { mishaps } from './mishaps.svelte.ts';
  import { scribeOf } from './scribes.svelte.ts';

  /** `explained` says that the card above gives the reason, and `away` that he has left the campaign. */
  const props: { campaignId: string; explained: boolean; away: boolean } = $props();

  // svelte-ignore state_referenced_locally
  const { campaignId: id } = props;
  const scribe = scribeOf(id);
  const words = $derived(scribe.unsaved.join('\n\n'));
  let doubting = $state(false);
  let copied = $state<string | null>(null);
  let givenUp = false;
  let box = $state<HTMLTextAreaElement>();

  async function copyAll(): Promise<void> {
    box?.select();
    // If the clipboard is refused, they are at least selected.
    copied = await copy(words, 'text/plain').then(
      () => words,
      () => null,
    );
  }

  function giveUp(): void {
    givenUp = true;
    scribe.giveUp();
  }

  function keepBoth(clash: Clash): void {
    const note = { id, noteId: crypto.randomUUID(), markdown: clash.theirs };
    scribe.write(note.noteId, note.markdown, (send) => send('writeNote', note));
    void scribe.settle(clash, 'mine');
  }

  // The box that they were typed in may have gone, and nothing else would show them saved.
  onDestroy(() => {
    queueMicrotask(() => {
      if (scribe.problem === null && !givenUp) void mishaps.mended(id);
    });
  });
</script>

<section class="stack" aria-label="Not saved">
  <p role="alert">
    <strong>This is not saved yet.</strong>
    {#if !props.explained}{scribe.problem}{/if}
    {#if props.away}<a href={addressOf(id)}>Go to its campaign</a>{/if}
  </p>
  <textarea
    class="field prose"
    readonly
    aria-label="The words that are not saved"
    value={words}
    bind:this={box}></textarea>
  {#if scribe.clash}
    {const clash = $derived(scribe.clash)}
    <label class="labelled">
      The other window wrote
      <textarea class="field prose" readonly value={clash.theirs}></textarea>
    </label>
    <div class="row">
      <button class="button small primary" onclick={() => keepBoth(clash)}>Keep both</button>
      <button class="button small" onclick={() => scribe.settle(clash, 'mine')}>Keep mine</button>
      <button class="button small" onclick={() => scribe.settle(clash, 'theirs')}>
        Keep the other
      </button>
    </div>
    <p class="aside">With both, the other becomes a note in the diary.</p>
  {:else}
    <div class="row aside">
      {#if doubting}
        They will be lost.
        <button class="button small" onclick={giveUp}>Give them up</button>
        <button class="button small" onclick={() => (doubting = false)}>Keep trying</button>
      {:else}
        <button class="button small" onclick={copyAll}>
          {copied === words ? 'Copied' : 'Copy'}
        </button>
        Dogger keeps trying.
        <button class="link" onclick={() => (doubting = true)}>Stop trying</button>
      {/if}
    </div>
  {/if}
</section>

<style>
  textarea,
  .labelled textarea {
    height: calc(4lh + 12px);
    font: 16px/1.3 var(--serif);
    resize: none;
  }

  a {
    color: var(--own);
  }
</style>
