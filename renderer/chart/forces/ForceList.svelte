<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { atSea, harboursOf } from './berths.ts';
  import ForceCard from './ForceCard.svelte';

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const out = $derived(atSea(view));
  const harbours = $derived(harboursOf(view));
</script>

{#if out.length > 0}
  <h2 class="eyebrow">At sea</h2>
  <div class="list">
    {#each out as force (force.id)}<ForceCard {force} />{/each}
  </div>
{/if}
{#each harbours as { port, name, forces } (port)}
  <div class="list">
    <h2 class="eyebrow">At {name}</h2>
    {#each forces as force (force.id)}<ForceCard {force} />{/each}
  </div>
{/each}

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .list h2.eyebrow {
    margin-top: 0;
    font-size: 10px;
  }
</style>
