<!-- @component Whatever the screens throw, the player keeps a page, a message and a way on. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import MishapCards from './MishapCards.svelte';
  import { mishaps } from './mishaps.svelte.ts';
  import Wreck from './Wreck.svelte';

  const { campaignId, children }: { campaignId: string | null; children: Snippet } = $props();

  onDestroy(mishaps.listen());

  function wreck(error: unknown): void {
    queueMicrotask(() => {
      mishaps.wrecked = true;
      reportError(error);
    });
  }

  /** The browser's own warnings, such as that of a resizing loop, come with no error. */
  function hear(event: Event): void {
    if (event instanceof ErrorEvent && event.error) mishaps.record(event.error);
  }
</script>

<svelte:window
  onerror={hear}
  onunhandledrejection={({ reason }: PromiseRejectionEvent) => mishaps.recordRejection(reason)}
  onhashchange={() => mishaps.wrecked && !mishaps.reporting && mishaps.redraw()}
/>

{#if mishaps.wrecked}
  <Wreck {campaignId} />
{:else}
  {#key mishaps.screens}
    <svelte:boundary onerror={wreck}>{@render children()}</svelte:boundary>
  {/key}
{/if}
<MishapCards {campaignId} />
