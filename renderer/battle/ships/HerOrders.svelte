<!-- @component The chosen ship's own orders, each a short cut to its place in the order panel. -->
<script lang="ts">
  import { getOrders } from '../orders/orders.svelte.ts';

  const { ship }: { ship: number } = $props();

  const orders = getOrders();
  const controls = $derived(
    orders.inPanel(orders.unit?.ships.find((each) => each.ship === ship)?.controls ?? []),
  );
</script>

{#if controls.length > 0}
  <div role="group" aria-label="Orders for her alone">
    {#each controls as { id, label, hint } (id)}
      <button class="button small" title={hint} onclick={() => (orders.soughtId = id)}>
        {label}…
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: 4px;
  }

  .button {
    height: 24px;
    padding: 0 6px;
    font-size: 11px;
  }
</style>
