<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { atSea, inPort } from './berths.ts';
  import ForceCard from './ForceCard.svelte';

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const out = $derived(atSea(view));
  const berthed = $derived(inPort(view));
</script>

{#if out.length > 0}
  <h2 class="eyebrow">At sea</h2>
  <div class="list">
    {#each out as force (force.id)}<ForceCard {force} />{/each}
  </div>
{/if}
{#if berthed.length > 0}
  <div class="list berthed">
    <h2 class="eyebrow">In port</h2>
    {#each berthed as force (force.id)}<ForceCard {force} />{/each}
  </div>
{/if}

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .berthed {
    gap: 0;
  }

  .list h2.eyebrow {
    margin-top: 0;
    font-size: 10px;
  }
</style>
