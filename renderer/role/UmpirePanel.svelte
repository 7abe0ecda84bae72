<!-- @component For an umpire: whose desk he sits at, and the forces across the table. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { portName } from '../chart/places.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import { counted, inSentence, particulars } from '../words.ts';
  import { crossTheTable, reachOut } from './desks.ts';
  import { getHand } from './hand/hand.svelte.ts';

  const sitting = getSitting();
  const plotter = getPlotter();
  const hand = getHand();
  const { view, opposite } = $derived(sitting.desk);
</script>

{#if opposite}
  {const other = $derived(opposite.view)}
  {const inHand = $derived(view.role.inHand.length + other.role.inHand.length)}
  <h2 class="eyebrow">Umpire</h2>
  <div class="card stack" role="group" aria-label="The umpire’s chair">
    <div class="desks">
      <h3 class="heading">{view.side.name}</h3>
      <button class="button small" onclick={() => crossTheTable(sitting, plotter)}>
        To {inSentence(other.side.name)} <kbd>U</kbd>
      </button>
    </div>
    <p class="aside">
      {#if inHand === 0}
        The program plays both sides. Order any force, and it is in your hands.
      {:else}
        You have {counted(inHand, 'force')} in hand. The program plays the rest.
      {/if}
    </p>
    <button class="button small" onclick={() => reachOut(sitting, plotter, hand)}>
      Move, damage, add, weather… <kbd>Q</kbd>
    </button>
    <details class="fold">
      <summary>
        <span>{other.side.name}, in red: {counted(other.forces.length, 'force')}</span>
      </summary>
      <ul>
        {#each other.forces as force (force.id)}
          <li>
            <button onclick={() => crossTheTable(sitting, plotter, force.id)}>
              <span class="name">{force.name}</span>
              <span class="aside">
                {particulars(
                  force.port === null ? force.square : portName(other, force.port),
                  counted(force.ships.length, 'ship'),
                  force.operation?.name ?? null,
                  other.role.inHand.includes(force.id) && 'in your hands',
                )}
              </span>
            </button>
          </li>
        {/each}
      </ul>
      <p class="aside">
        A hollow diamond on the chart is a report that this side holds{view.has.mines
          ? ', and a dotted ring is one of its minefields'
          : ''}.
      </p>
    </details>
  </div>
{/if}

<style>
  .desks {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }

  li button {
    display: grid;
    width: 100%;
    padding: 3px 4px 3px 14px;
    border: 0;
    border-radius: 4px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  li button:hover {
    background: var(--well);
  }

  .name {
    color: var(--enemy);
    font: 600 15px/1.2 var(--serif);
    overflow-wrap: anywhere;
  }
</style>
