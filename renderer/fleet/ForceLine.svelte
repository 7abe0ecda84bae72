<!-- @component A force in line ahead. Ships that are dropped on it join it. -->
<script lang="ts">
  import type { ForceView } from '../../electron/api/types.ts';
  import { particulars, shortDay } from '../words.ts';
  import { getBoard } from './board.svelte.ts';
  import ShipTile from './ShipTile.svelte';
  import { businessOf } from './wording.ts';

  const { force }: { force: ForceView } = $props();

  const board = getBoard();
  const { desk } = $derived(board.sitting);
  const business = $derived(businessOf(desk, force));
  const docked = $derived(
    desk.view.fleet.berths.filter(({ belongsTo }) => belongsTo?.id === force.id),
  );
  const source = $derived(board.dragging && board.force?.id === force.id);
  const welcoming = $derived(board.dragging && board.company.includes(force));
  const foughtOut = $derived(
    force.inAction &&
      !desk.view.battles.some(({ forces }) => forces.some(({ id }) => id === force.id)),
  );
  let under = $state(false);

  function hover(event: DragEvent): void {
    if (!welcoming) return;
    event.preventDefault();
    under = true;
  }

  function drop(event: DragEvent, act: () => Promise<void>): void {
    event.preventDefault();
    event.stopPropagation();
    under = board.dragging = false;
    void act();
  }

  function lift({ dataTransfer }: DragEvent): void {
    board.chooseForce(force.id);
    dataTransfer?.setData('text/plain', force.name);
    board.dragging = true;
  }
</script>

{#snippet well(text: string, act: () => Promise<void>)}
  <span
    class="well"
    role="presentation"
    ondragover={(event) => event.preventDefault()}
    ondrop={(event) => drop(event, act)}
  >
    {text}
  </span>
{/snippet}

<article
  class={{ welcoming, under: under && welcoming, barred: board.dragging && !source && !welcoming }}
  aria-label={force.name}
  ondragover={hover}
  ondragleave={() => (under = false)}
  ondrop={(event) => drop(event, () => board.moveTo(force))}
>
  <button
    class="name"
    data-berth="force"
    data-force={force.id}
    tabindex={board.forceId === force.id ? 0 : -1}
    aria-pressed={board.forceId === force.id}
    draggable={board.commands(force)}
    title={business.text}
    onclick={() => board.chooseForce(force.id)}
    ondragstart={lift}
    ondragend={() => (board.dragging = false)}
  >
    <span class="heading">{force.name}</span>
    <span class={['duty', business.urgent ? 'warning' : 'aside']}>
      {particulars(force.port === null && force.square, business.text)}
    </span>
  </button>
  <div class="ships">
    {#each force.ships as ship, place (ship.id)}
      <ShipTile
        {ship}
        flagship={place === 0 && force.ships.length > 1}
        steaming={force.port === null}
        draggable={board.commands(force)}
      />
    {/each}
    {#each docked as { ship, ready } (ship.id)}
      <ShipTile {ship} note="Dock to {shortDay(ready).slice(4)}" />
    {/each}
  </div>
  {#if foughtOut}
    <p class="warning">
      Its battle is decided. The losses and damage will show here when the clock reaches the
      battle’s end.
    </p>
  {/if}
  {#if source && board.canSplit}
    <div class="wells">
      {@render well('New force', () => board.split())}
      {#if board.chosen.length === 1 && board.chosen[0] !== force.ships[0]}
        {@render well('Flagship', () => board.hoistFlag())}
      {/if}
    </div>
  {/if}
</article>

<style>
  article {
    position: relative;
    flex: 1 1 auto;
    padding: 3px;
    box-shadow:
      -1px 0 var(--line),
      0 -1px var(--line);
  }

  .welcoming {
    outline: 1px dashed var(--own);
    outline-offset: -3px;
  }

  .under {
    outline-style: solid;
    background: var(--brass-wash);
  }

  .barred {
    opacity: 0.35;
  }

  /* A long duty is cut short, and does not widen the force. */
  .name {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 8px;
    min-width: 100%;
    min-height: 24px;
    padding: 2px 6px;
    border: 0;
    border-radius: 6px;
    outline-offset: -2px;
    background: none;
    text-align: left;
    cursor: pointer;
    scroll-margin: 40px;
  }

  .name:hover {
    background: var(--well);
  }

  .name[aria-pressed='true'] {
    background: var(--sea);
    box-shadow: inset 0 0 0 1px var(--own);
  }

  .heading {
    font-size: 16px;
  }

  .duty {
    overflow: hidden;
    min-width: 90px;
    font-size: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
    contain: inline-size;
  }

  .ships {
    display: flex;
    flex-wrap: wrap;
  }

  p {
    padding: 0 6px;
    contain: inline-size;
  }

  .wells {
    position: absolute;
    inset: 3px 3px auto;
    display: flex;
    gap: 4px;
    height: 24px;
    background: var(--card);
  }

  .well {
    display: grid;
    flex: 1;
    place-items: center;
    border: 1px dashed var(--own);
    border-radius: 6px;
    background: var(--brass-wash);
    font-size: 12px;
  }
</style>
