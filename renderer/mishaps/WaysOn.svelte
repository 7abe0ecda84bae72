<!-- @component What the player can do after a fault of Dogger's own. -->
<script lang="ts">
  import { call, messageOf } from '../client.ts';
  import { mishaps } from './mishaps.svelte.ts';

  /** With a campaign, its last step can be taken back. */
  const { campaignId, small = false }: { campaignId: string | null; small?: boolean } = $props();

  let busy = $state(false);
  let problem = $state<string | null>(null);

  async function stepBack(id: string): Promise<void> {
    busy = true;
    try {
      await call('stepBack', { id });
      mishaps.redraw();
    } catch (error) {
      problem = messageOf(error);
    }
    busy = false;
  }
</script>

<button class={['button primary', { small }]} onclick={() => (mishaps.reporting = true)}>
  Save a report…
</button>
{#if campaignId !== null}
  <button class={['button', { small }]} disabled={busy} onclick={() => stepBack(campaignId)}>
    Undo the last step
  </button>
{/if}
{#if problem}<p class="warning" role="alert">{problem}</p>{/if}

<style>
  p {
    flex-basis: 100%;
    order: 1;
  }
</style>
