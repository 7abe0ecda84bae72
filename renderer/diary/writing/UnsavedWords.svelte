<!-- @component Words that could not be saved stay in sight, on any screen, until they are. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { callInParting } from '../../client.ts';

  const sitting = getSitting();
  const { scribe } = sitting;
  let doubting = $state(false);

  // The box that they were typed in may have gone, and nothing else would show them saved.
  $effect(() => {
    if (scribe.problem === null) return;
    return () => {
      doubting = false;
      if (!scribe.busy) void sitting.rereadLog();
    };
  });
</script>

<svelte:window
  onpagehide={() => scribe.sendAtOnce(callInParting)}
  onbeforeunload={(event) => scribe.problem !== null && event.preventDefault()}
/>
<svelte:document onvisibilitychange={() => scribe.flush()} />

{#if scribe.problem !== null}
  <section class="card problem stack" aria-label="Not saved">
    <p role="alert"><strong>This is not saved yet.</strong> {scribe.problem}</p>
    <textarea
      class="field prose"
      readonly
      aria-label="The words that are not saved"
      value={scribe.unsaved.join('\n\n')}></textarea>
    <div class="row aside">
      {#if doubting}
        They will be lost.
        <button class="button small" onclick={() => scribe.giveUp()}>Give them up</button>
        <button class="button small" onclick={() => (doubting = false)}>Keep trying</button>
      {:else}
        Dogger keeps trying. Copy the words before you close it.
        <button class="link" onclick={() => (doubting = true)}>Stop trying</button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    bottom: 14px;
    left: 14px;
    width: 380px;
    box-shadow: 0 6px 24px rgb(0 0 0 / 22%);
  }

  textarea {
    height: 5lh;
    resize: none;
  }
</style>
