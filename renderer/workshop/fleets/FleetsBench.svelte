<script lang="ts">
  import { call, messageOf } from '../../client.ts';
  import { MODELS } from './addresses.ts';
  import OpenFleet from './editor/OpenFleet.svelte';
  import FleetList from './FleetList.svelte';
  import OpenModels from './models/OpenModels.svelte';

  const { open }: { open: string | null } = $props();
</script>

{#await call('shipyard', {}) then yard}
  {#if open === null}
    <FleetList {yard} />
  {:else if open === MODELS}
    <OpenModels {yard} />
  {:else}
    <OpenFleet name={open} {yard} />
  {/if}
{:catch error}
  <div class="spread"><p class="card problem" role="alert">{messageOf(error)}</p></div>
{/await}
