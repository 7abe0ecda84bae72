<!-- @component The ships that have left the chart, and the enemy's that we have taken. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { shortDay } from '../words.ts';
  import { getBoard } from './board.svelte.ts';
  import Shelf from './Shelf.svelte';
  import ShipTile from './ShipTile.svelte';
  import Silhouette from './Silhouette.svelte';

  const KINDS = [
    { kind: 'lost', title: 'Lost' },
    { kind: 'interned', title: 'Interned' },
    { kind: 'struck off', title: 'Struck off' },
    { kind: 'prize', title: 'Taken from the enemy' },
  ];

  const board = getBoard();
  const { gate, has } = getSitting().desk.view;
  const ocean = gate.name;
  const roll = $derived(board.list?.roll ?? []);
  const { held, lost } = $derived(board.list?.prisoners ?? { held: 0, lost: 0 });
  const abroad = $derived(board.list?.inTheAtlantic.flatMap((id) => board.shipOf(id) ?? []) ?? []);
</script>

<div class="stack">
  {#if abroad.length > 0}
    <Shelf title="In {ocean}">
      {#snippet head()}<p class="aside">The War screen has their cruises.</p>{/snippet}
      {#each abroad as ship (ship.id)}<ShipTile {ship} steaming />{/each}
    </Shelf>
  {:else if roll.length === 0}
    <p class="prose">
      No ship has been lost or interned{has.ocean ? `, and none is in ${ocean}` : ''}.
    </p>
  {/if}
  {#each KINDS as { kind, title } (kind)}
    {const entries = $derived(roll.filter((entry) => entry.kind === kind).toReversed())}
    {#if entries.length > 0}
      <h2 class="eyebrow">{title}</h2>
      <ul class="card">
        {#each entries as { id, name, classId, at, how, battleId } (id)}
          {const plate = $derived(board.list?.classes[classId ?? ''])}
          <li class={{ chosen: board.shipId === id }}>
            <span class="hulk"><Silhouette figures={plate} /></span>
            <button class="ship" onclick={() => board.chooseShip(id)}>{name}</button>
            <span class="aside">{plate?.type}</span>
            <span>{shortDay(at)}</span>
            <span>
              {how}.
              {#if battleId !== null}
                <button class="link" onclick={() => board.sitting.showBattle(battleId)}>
                  See the action
                </button>
              {/if}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
  {#if held + lost > 0}
    <h2 class="eyebrow">Prisoners of war</h2>
    <p class="prose">
      {#if held > 0}We hold {held.toLocaleString('en-GB')} of the enemy’s men, picked up from rafts.{/if}
      {#if lost > 0}The enemy holds {lost.toLocaleString('en-GB')} of ours.{/if}
    </p>
  {/if}
</div>

<style>
  .card {
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: var(--tile) 170px 110px 84px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    padding: 3px 10px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .chosen {
    background: var(--sea);
  }

  .hulk {
    color: var(--edge);
  }

  .ship {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font-size: 16px;
    text-align: left;
    cursor: pointer;
  }
</style>
