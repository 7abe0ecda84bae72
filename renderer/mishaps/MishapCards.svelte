<!-- @component Hears of all that goes wrong, and keeps it in sight over any screen. -->
<script lang="ts">
  import { callInParting } from '../client.ts';
  import { mishaps } from './mishaps.svelte.ts';
  import ReportDialog from './ReportDialog.svelte';
  import { recallScribes, scribes } from './scribes.svelte.ts';
  import TroubleCard from './TroubleCard.svelte';
  import UnsavedWords from './UnsavedWords.svelte';
  import WaysOn from './WaysOn.svelte';

  /** The campaign that the address names. */
  const { campaignId }: { campaignId: string | null } = $props();

  const unsaved = $derived([...scribes].filter(([, { problem }]) => problem !== null));
  /** A file that will not open says why on its own screen. One that has gone can still be had back. */
  const trouble = $derived(
    mishaps.trouble?.campaignId === campaignId &&
      (mishaps.seat !== null || mishaps.trouble.fault === 'moved')
      ? mishaps.trouble
      : null,
  );
  const bug = $derived(mishaps.wrecked ? null : mishaps.bug);
  let folded = $state(false);

  function part(): void {
    for (const scribe of scribes.values()) scribe.sendAtOnce(callInParting);
  }

  function flush(): void {
    for (const scribe of scribes.values()) void scribe.flush();
  }

  // Something new is never hidden.
  $effect(() => {
    if (trouble ?? bug ?? unsaved.length === 0) folded = false;
  });

  recallScribes();
</script>

<svelte:window
  onpagehide={part}
  onbeforeunload={(event) => unsaved.length > 0 && event.preventDefault()}
/>
<svelte:document onvisibilitychange={flush} />

{#if trouble ?? bug ?? unsaved.length > 0}
  <aside class={['card problem', { folded }]} aria-label="What has gone wrong">
    <div class="cards" hidden={folded}>
      {#if bug}
        <section class="stack" aria-label="A fault in Dogger">
          <p role="alert">{bug.message}</p>
          <div class="row">
            <WaysOn small campaignId={bug.stuck ? campaignId : null} />
            <button class="button small" onclick={() => (mishaps.bug = null)}>Dismiss</button>
          </div>
        </section>
      {/if}
      {#if trouble}{#key trouble}<TroubleCard {trouble} />{/key}{/if}
      {#each unsaved as [id, { problem }] (id)}
        <UnsavedWords
          campaignId={id}
          explained={problem === trouble?.message}
          away={id !== campaignId}
        />
      {/each}
    </div>
    {#if unsaved.length > 0}
      <button class="link" aria-expanded={!folded} onclick={() => (folded = !folded)}>
        {folded ? 'Some words are not saved: show them' : 'Fold away'}
      </button>
    {/if}
  </aside>
{/if}
{#if mishaps.reporting}
  <ReportDialog {campaignId} onclose={() => (mishaps.reporting = false)} />
{/if}

<style>
  aside {
    position: fixed;
    bottom: 14px;
    left: 14px;
    z-index: 100;
    width: min(400px, 100vw - 28px);
    max-height: calc(100vh - 84px);
    overflow-y: auto;
    box-shadow: 0 6px 24px rgb(0 0 0 / 28%);
  }

  .cards > :global(section + section) {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  .link {
    position: absolute;
    right: 12px;
    bottom: 13px;
  }

  .folded {
    width: auto;
  }

  .folded .link {
    position: static;
    color: var(--enemy);
  }

  @media print {
    aside {
      display: none;
    }
  }
</style>
