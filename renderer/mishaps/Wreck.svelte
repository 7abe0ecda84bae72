<!-- @component Stands in for a screen that could not be drawn. -->
<script lang="ts">
  import { START_ADDRESS } from '../address.ts';
  import { mishaps } from './mishaps.svelte.ts';
  import WaysOn from './WaysOn.svelte';

  const { campaignId }: { campaignId: string | null } = $props();
</script>

<main>
  <h1 class="heading">Dogger cannot draw this screen</h1>
  <p class="card problem" role="alert">
    It has run into a fault of its own.
    {#if campaignId === null}
      Your campaigns are safe.
    {:else}
      Your campaign is safe, and stands at its last step. If the fault comes back, undo that step.
    {/if}
  </p>
  <div class="row">
    <WaysOn {campaignId} />
    <button class="button" onclick={() => mishaps.redraw()}>Try again</button>
    <a class="button" href={START_ADDRESS}>Back to your campaigns</a>
  </div>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 16px;
    height: 100vh;
  }

  p {
    max-width: 540px;
  }
</style>
