<script lang="ts">
  import { untrack } from 'svelte';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { getHand } from '../role/hand/hand.svelte.ts';
  import RulingCard from '../role/hand/RulingCard.svelte';
  import { Board, PAGES, setBoard, type Page } from './board.svelte.ts';
  import Dockyards from './Dockyards.svelte';
  import ForceCard from './ForceCard.svelte';
  import Plate from './Plate.svelte';
  import Pools from './Pools.svelte';
  import Reinforcements from './Reinforcements.svelte';
  import Roll from './Roll.svelte';
  import ShipCard from './ShipCard.svelte';
  import ShipList from './ShipList.svelte';

  const SHEETS = {
    forces: { title: 'Forces', Sheet: Plate },
    list: { title: 'List', Sheet: ShipList },
    docks: { title: 'Dockyards', Sheet: Dockyards },
    coming: { title: 'To come', Sheet: Reinforcements },
    pools: { title: 'Patrol pools', Sheet: Pools },
    roll: { title: 'Lost and away', Sheet: Roll },
  };

  const sitting = getSitting();
  const hand = getHand();
  const board = setBoard(new Board(sitting));
  const { view, decision, revision } = $derived(sitting.desk);
  const { Sheet } = $derived(SHEETS[board.page]);
  const counts: Record<Page, number> = $derived({
    forces: view.forces.length,
    list: view.forces.flatMap(({ ships }) => ships).length,
    docks: view.fleet.berths.length,
    coming: view.fleet.reinforcements.flatMap(({ ships }) => ships).length,
    pools: view.pools.flatMap(({ ships }) => ships).length,
    roll: (board.list?.roll.length ?? 0) + (board.list?.inTheAtlantic.length ?? 0),
  });

  $effect(() => void board.fetch(revision));

  /** The umpire's hand goes to each ship or force that he chooses here. */
  let lastChosen: string | null = null;
  $effect(() => {
    const subject = { shipId: board.shipId, forceId: board.forceId ?? undefined };
    if (lastChosen !== null) untrack(() => hand.choose(subject));
    lastChosen = subject.shipId ?? subject.forceId ?? null;
  });
</script>

<div class="fleet">
  <nav aria-label="The fleet’s papers">
    {#each PAGES as page (page)}
      <button aria-current={board.page === page} onclick={() => (board.page = page)}>
        {SHEETS[page].title}
        {#if counts[page] > 0}<span class="aside">{counts[page]}</span>{/if}
      </button>
    {/each}
    {#if board.page === 'forces'}
      <p class="aside key" aria-hidden="true">
        <span class="coal"></span>
        {board.sitting.desk.view.words.fuel} <span class="hull"></span> hull
        <span class="star">★</span> crack crew
      </p>
    {/if}
  </nav>
  {#key board.page}
    <div class="sheet stack">
      {#if decision}
        <p class="card next">A decision is waiting on the chart. Orders can be given after it.</p>
      {/if}
      {#if board.list}<Sheet />{/if}
    </div>
  {/key}
  {#if board.page === 'forces'}
    <p class="aside hint">
      Drag a ship or a force to another in company. Or: arrows choose, Shift with ← → chooses more,
      Shift with ↑ ↓ moves them, E renames.
    </p>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, and may have no control in it.) -->
  <aside aria-label="The chosen ship or force" tabindex="0">
    {#if hand.form}
      <RulingCard />
    {:else if board.shipId !== undefined && board.list}
      <ShipCard shipId={board.shipId} />
    {:else if board.force}
      <ForceCard force={board.force} />
    {:else if board.list}
      <p class="prose">Choose a ship to see her captain, her state and her record.</p>
    {/if}
  </aside>
  <p class="unseen" role="status">{board.announcement}</p>
</div>

<style>
  .fleet {
    --tile: 99px;
    --head: 200px;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 340px;
  }

  @media (width >= 1600px) {
    .fleet {
      --tile: 146px;
      --head: 240px;
      grid-template-columns: minmax(0, 1fr) 440px;
    }
  }

  nav {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
  }

  nav button {
    padding: 8px 10px 6px;
    border: 0;
    border-bottom: 2px solid transparent;
    outline-offset: -3px;
    background: none;
    white-space: nowrap;
    cursor: pointer;
  }

  nav button:hover {
    background: var(--well);
  }

  nav button[aria-current='true'] {
    border-color: var(--own);
    font-weight: 600;
  }

  .key {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-left: auto;
    font-size: 11px;
    white-space: nowrap;
  }

  .coal,
  .hull {
    width: 18px;
    height: 3px;
    border-radius: 2px;
    background: var(--muted);
  }

  .hull {
    margin-left: 6px;
    background: color-mix(in srgb, var(--flood) 70%, var(--card));
  }

  .star {
    margin-left: 6px;
    color: var(--brass);
  }

  .sheet {
    position: relative;
    grid-column: 1;
    overflow-y: auto;
    padding: 8px 12px 16px;
  }

  .hint {
    grid-column: 1;
    padding: 3px 14px;
    border-top: 1px solid var(--line);
    font-size: 11px;
  }

  aside {
    position: relative;
    grid-area: 1 / 2 / -1;
    overflow-y: auto;
    padding: 14px 16px;
    border-left: 1px solid var(--line);
    outline-offset: -2px;
    background: var(--card);
  }
</style>
