<!-- @component Both sides' ships side by side, and under them the chosen one's card. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { getOrders } from '../orders/orders.svelte.ts';
  import { getTable } from '../table.svelte.ts';
  import { sightAt, type Career } from '../timeline.ts';
  import HerOrders from './HerOrders.svelte';
  import ShipLine from './ShipLine.svelte';

  const table = getTable();
  const orders = getOrders();
  const { replay, careers, standings, chosen, side, rules } = $derived(table);
  const { turn } = $derived(table.playback);
  const known = $derived(
    careers.filter((each) => sightAt(each, turn) !== 'unseen' || standings[each.place]?.fate),
  );
  const career = $derived(known.find(({ place }) => place === chosen));
  const standing = $derived(standings[chosen]);

  function holderOf({ ship, place }: Career): number {
    return standings[place]?.isPrize ? 1 - ship.side : ship.side;
  }
</script>

<section class="ships" aria-label="Ships">
  {#if rules.Score}<rules.Score />{/if}
  <div class="sides">
    {#each [side, 1 - side] as place (place)}
      <div>
        <h2 class="eyebrow" title={replay.sides[place]?.name}>
          {place === side ? 'Ours' : 'Enemy'}
        </h2>
        <ul>
          {#each known.filter((each) => holderOf(each) === place) as each (each.place)}
            <ShipLine
              career={each}
              standing={standings[each.place]}
              outOfSight={sightAt(each, turn) !== 'seen'}
              chosen={each.place === chosen}
              ordered={orders.unit?.ships.some(({ ship }) => ship === each.place) ?? false}
              onchoose={() =>
                orders.picking ? orders.pick(each.place) : orders.choose(each.place)}
            />
          {:else}
            <li class="aside">Nothing in sight</li>
          {/each}
        </ul>
      </div>
    {/each}
  </div>
  {#if career && standing}
    <div
      class={['card', { enemy: holderOf(career) !== side }]}
      role="group"
      aria-label={career.ship.name}
    >
      <rules.ShipCard {career} {standing} />
      <HerOrders ship={chosen} />
      {#if orders.unit && orders.orderAt(chosen)}
        <button class="button small" onclick={() => orders.pick(chosen)}>
          <Crosshair size={13} aria-hidden="true" /> <span>Target for {orders.unit.name}</span>
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  .ships {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 8px 8px 8px 10px;
  }

  .sides {
    position: relative;
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  h2 {
    padding: 0 0 2px 5px;
  }

  .card {
    --side: var(--own);
    flex: none;
    padding: 6px 8px;
    border-left: 3px solid var(--side);
  }

  .button {
    width: 100%;
    margin-top: 4px;
    white-space: normal;
  }

  .enemy {
    --side: var(--enemy);
  }
</style>
