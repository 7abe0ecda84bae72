<!-- @component ENC-9: the patrols that wait at each base. -->
<script lang="ts">
  import { portName } from '../chart/places.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { getBoard } from './board.svelte.ts';
  import Shelf from './Shelf.svelte';
  import ShipTile from './ShipTile.svelte';

  const board = getBoard();
  const { view } = $derived(board.sitting.desk);
</script>

<div class="stack">
  <p class="aside">
    These ships are not plotted. One comes out when the enemy’s dice say that he has met a warship
    within her reach.
    <RuleLink rule="ENC-9" />
  </p>
  {#each board.list?.pools ?? [] as { port, reachNm, shipIds } (port)}
    {const out = $derived(view.forces.filter(({ pool }) => pool === port))}
    <Shelf title={portName(view, port)}>
      {#snippet head()}<p class="aside">Reaches {reachNm} nm</p>{/snippet}
      {#each shipIds.flatMap((id) => board.shipOf(id) ?? []) as ship (ship.id)}
        <ShipTile {ship} />
      {:else}
        <p class="aside">None left in port.</p>
      {/each}
      {#each out as { id, ships, square, port: lying } (id)}
        {#each ships as ship (ship.id)}
          <ShipTile {ship} note={lying === null ? `Out, in ${square}` : 'Resting'} />
        {/each}
      {/each}
    </Shelf>
  {/each}
</div>
