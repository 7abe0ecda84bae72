<!-- @component Every force, station by station, as in a plate of the fleet. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { berthTowards } from './arrows.ts';
  import { getBoard } from './board.svelte.ts';
  import ForceLine from './ForceLine.svelte';
  import { stationsOf } from './wording.ts';

  const board = getBoard();
  const stations = $derived(stationsOf(board.sitting.desk.view));

  /** The next force in company, up or down the plate. */
  function shift(down: boolean): void {
    const order = stations.flatMap(({ forces }) => forces);
    const here = order.findIndex(({ id }) => id === board.force?.id);
    const beyond = down ? order.slice(here + 1) : order.slice(0, here).toReversed();
    const into = beyond.find((force) => board.company.includes(force));
    if (into) void board.moveTo(into);
    else
      board.sitting.notice = {
        text: `No force ${down ? 'after' : 'before'} this one is in company.`,
      };
  }

  function steer(plate: HTMLElement, event: KeyboardEvent): void {
    const { key, shiftKey, target } = event;
    if (!key.startsWith('Arrow') || event.altKey || !(target instanceof HTMLElement)) return;
    if (target !== document.body && !plate.contains(target)) return;
    event.preventDefault();
    if (shiftKey && (key === 'ArrowUp' || key === 'ArrowDown')) {
      shift(key === 'ArrowDown');
      return;
    }
    const chosen = plate.querySelector<HTMLElement>('[data-berth][tabindex="0"]');
    const from = target.matches('[data-berth]') ? target : chosen;
    const next = from
      ? berthTowards(key, from, plate)
      : plate.querySelector<HTMLElement>('[data-berth]');
    if (!next) return;
    const { ship, force } = next.dataset;
    if (force !== undefined) board.chooseForce(force);
    else if (ship !== undefined && shiftKey) board.extendTo(ship);
    else if (ship !== undefined) board.chooseShip(ship);
    next.focus();
  }
</script>

<div
  class="plate"
  {@attach (plate: HTMLElement) => on(window, 'keydown', (event) => steer(plate, event))}
>
  {#each stations as { title, forces } (title)}
    <section aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <div class="card">
        {#each forces as force (force.id)}<ForceLine {force} />{/each}
      </div>
    </section>
  {:else}
    <p class="prose">You have no forces on the chart. See the dockyards, and the ships to come.</p>
  {/each}
</div>

<style>
  .plate,
  .card {
    display: flex;
    flex-wrap: wrap;
  }

  .plate {
    gap: 6px 10px;
  }

  section {
    display: grid;
    flex: 1 1 auto;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  h2 {
    margin: 0 0 1px 2px;
  }

  .card {
    overflow: hidden;
    padding: 0;
  }
</style>
