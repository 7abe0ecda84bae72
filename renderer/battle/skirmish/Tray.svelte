<!-- @component Under the plan: the guns' orders while they can be given, and otherwise who is who on deck. -->
<script lang="ts">
  import { capital } from '../../words.ts';
  import { getOrders } from '../orders/orders.svelte.ts';
  import Markings from '../sailing/Markings.svelte';
  import Figure from './deck/Figure.svelte';
  import Gun from './deck/Gun.svelte';
  import { FIGURE_SIGNS, GUN_SIGNS } from './deck/legend.ts';
  import { connedBy, prospectOf } from './orders/foresight.ts';
  import { gunOrderOf } from './orders/gun-orders.ts';
  import GunDeck from './orders/GunDeck.svelte';

  const orders = getOrders();
  const prospect = $derived(prospectOf(orders, connedBy(orders)));
</script>

<section class={{ tall: orders.panel }} aria-label="Guns and crews">
  {#if orders.unit && prospect && gunOrderOf(orders.unit, 'all', 'when')}
    <GunDeck unit={orders.unit} {prospect} />
  {:else}
    <div>
      <ul aria-label="On deck">
        {#each FIGURE_SIGNS as [means, look, state] (means)}
          <li>
            <svg viewBox="-1.3 -1.3 3 2.6" aria-hidden="true">
              <Figure {look} {state} own />
            </svg>{means}
          </li>
        {/each}
        {#each GUN_SIGNS as state (state)}
          <li>
            <svg class="gun" viewBox="-3.6 -1.8 5 3.6" aria-hidden="true">
              <Gun look="long" pounds={6} {state} />
            </svg>{capital(state)}
          </li>
        {/each}
      </ul>
      <Markings />
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 4px;
    min-height: 38px;
    padding: 4px 4px 4px 12px;
    border-top: 1px solid var(--line);
  }

  .tall {
    min-height: 69px;
  }

  div,
  ul,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2px;
  }

  ul {
    flex-wrap: wrap;
    justify-content: start;
    gap: 0 7px;
    font: 13.5px var(--serif);
  }

  svg {
    height: 16px;
  }

  .gun {
    border-radius: 3px;
    background: #d8b97f;
  }
</style>
