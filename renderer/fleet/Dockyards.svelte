<!-- @component FOR-4: each yard's queue, drawn against the calendar. -->
<script lang="ts">
  import RuleLink from '../tables/RuleLink.svelte';
  import { counted, particulars, shortDay } from '../words.ts';
  import { getBoard } from './board.svelte.ts';
  import Silhouette from './Silhouette.svelte';
  import { days, hullPctOf } from './wording.ts';

  const board = getBoard();
  const { sitting } = board;
  const { view } = $derived(sitting.desk);
  const { berths, errands } = $derived(view.fleet);
  const horizonMin = $derived(Math.max(1, ...berths.map(({ ready }) => ready - view.now)));
  const yards = $derived(
    (board.list?.yards ?? [])
      .map((yard) => ({
        ...yard,
        queue: berths.filter(({ port }) => port === yard.port),
        bound: view.forces
          .filter(({ id }) =>
            errands.some(({ forceId, port }) => forceId === id && port === yard.port),
          )
          .flatMap(({ ships }) => ships.map(({ name }) => name)),
      }))
      .toSorted((a, b) => Number(b.queue.length > 0) - Number(a.queue.length > 0)),
  );

  function along(at: number): string {
    return `${(100 * Math.max(0, at - view.now)) / horizonMin}%`;
  }
</script>

<div class="stack">
  <p class="aside">
    {yards.length > 0
      ? 'A damaged or worn ship goes to the quickest yard by herself, and back to her force afterwards. Work that is interrupted is not lost.'
      : 'No dock could finish before this sortie is over. Ships rearm and make small repairs in any of your ports.'}
    <RuleLink rule="FOR-4" />
  </p>
  {#each yards as { port, name, docks, queue, bound } (port)}
    <section class="card" aria-label="{name} dockyard">
      <header>
        <h2 class="heading">{name}</h2>
        <span class="aside">
          {particulars(
            counted(docks, 'dock'),
            queue.length < docks && (queue.length > 0 ? `${docks - queue.length} free` : 'idle'),
            queue.length > docks && `${queue.length - docks} waiting`,
          )}
          {#if bound.length > 0}· on the way: <i class="ship">{bound.join(', ')}</i>{/if}
        </span>
      </header>
      {#if queue.length > 0}
        <div class="scale aside" aria-hidden="true">
          <div><span>Today</span><span>{shortDay(view.now + horizonMin)}</span></div>
        </div>
      {/if}
      <ol>
        {#each queue as { ship, inDock, begins, ready, belongsTo }, place (ship.id)}
          <li class={{ chosen: board.shipId === ship.id }}>
            <span class="hull">
              <Silhouette figures={board.list?.classes[ship.classId]} />
            </span>
            <button class="who" onclick={() => board.chooseShip(ship.id)}>
              <span class="ship">{ship.name}</span>
              <span class="aside">
                {particulars(
                  ship.needsDock ? `Hull ${hullPctOf(ship)}%` : 'Refit',
                  belongsTo?.name ?? 'Patrol pool',
                )}
              </span>
            </button>
            <div>
              <div class="calendar">
                <span
                  class={{ inDock }}
                  style:left={along(begins)}
                  style:right="calc(100% - {along(ready)})"
                ></span>
              </div>
              <span class="aside">
                {inDock ? 'In dock' : `Waits until ${shortDay(begins)}`} · ready
                <strong>{shortDay(ready)}</strong>, in {days(ready - view.now)}
              </span>
            </div>
            <div class="row">
              {#if queue.length > docks}
                {#each [{ by: -1, mark: '↑', word: 'earlier' }, { by: 1, mark: '↓', word: 'later' }] as { by, mark, word } (by)}
                  <button
                    class="button small"
                    aria-label="Dock {ship.name} {word}"
                    title="Dock her {word}"
                    disabled={!sitting.free || !queue[place + by]}
                    onclick={() =>
                      sitting.order({ kind: 'dock queue', shipId: ship.id, place: place + by })}
                  >
                    {mark}
                  </button>
                {/each}
              {/if}
              <button
                class="button small"
                aria-label="Take out {ship.name}"
                title="She goes back to her force as she is"
                disabled={!sitting.free}
                onclick={() => sitting.order({ kind: 'undock', shipId: ship.id })}
              >
                Take out
              </button>
            </div>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .card {
    padding: 0;
  }

  header {
    display: flex;
    align-items: baseline;
    gap: 10px;
    padding: 6px 11px;
  }

  li,
  .scale {
    display: grid;
    grid-template-columns: var(--tile) 200px minmax(0, 1fr) 146px;
    align-items: center;
    gap: 12px;
    padding: 3px 11px;
    border-top: 1px solid var(--line);
  }

  .scale div {
    display: flex;
    grid-column: 3;
    justify-content: space-between;
    padding-inline: 4px;
    border-inline: 1px solid var(--edge);
  }

  .chosen {
    background: var(--sea);
  }

  .hull {
    color: var(--own);
  }

  .who {
    display: grid;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  .who span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .calendar {
    position: relative;
    height: 8px;
    margin-top: 4px;
  }

  .calendar span {
    position: absolute;
    inset-block: 0;
    border: 1px solid var(--own);
    border-radius: 4px;
  }

  .inDock {
    background: var(--own);
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  .row {
    justify-content: end;
    gap: 4px;
  }
</style>
