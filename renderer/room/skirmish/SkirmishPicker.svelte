<!-- @component In a skirmish, a side may have ships of Dogger's classes and the player's own models too. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { BUILDER_ADDRESS, workshopAddressOf } from '../../address.ts';
  import ShipPicture from '../../workshop/ships/ShipPicture.svelte';
  import { PLACES } from '../begin.ts';
  import ClassPicker from '../ClassPicker.svelte';
  import { draft } from '../draft.svelte.ts';
  import { getWorkbench } from '../workbench.svelte.ts';

  const bench = getWorkbench();
  let chosen = $state<boolean | null>(null);
  const own = $derived(chosen ?? bench.ownShips.length > 0);

  void bench.listOwnShips();
</script>

<div class="picker">
  <div class="kinds" role="group" aria-label="Ships to choose from">
    <button class="button small" aria-pressed={!own} onclick={() => (chosen = false)}>
      Classes
    </button>
    <button class="button small" aria-pressed={own} onclick={() => (chosen = true)}>
      Your ships
    </button>
  </div>
  {#if own}
    <section aria-label="Your ships">
      <ul class="stack">
        {#each bench.ownShips as owned (owned.file)}
          <li class="card">
            <div class="picture"><ShipPicture survey={owned.survey} /></div>
            <div>
              <a class="heading" href={workshopAddressOf('ships', owned.file, BUILDER_ADDRESS)}>
                {owned.ship.name}
              </a>
              {#each owned.summary as line (line)}<p class="aside">{line}</p>{/each}
            </div>
            {#each PLACES as place (place)}
              {const label = $derived(
                `Add ${owned.ship.name} to ${draft.battle.sides[place].name}`,
              )}
              <button
                class={['button', 'add', place === 0 ? 'own' : 'enemy']}
                aria-label={label}
                title={label}
                disabled={bench.roomIn(place) <= 0}
                onclick={() => bench.addOwnShip(place, owned)}
              >
                <Plus size={11} strokeWidth={3} aria-hidden="true" />{place + 1}
              </button>
            {/each}
          </li>
        {:else}
          <li class="prose none">
            Enter a model that you own, with her figures, and she will be here for every skirmish.
          </li>
        {/each}
      </ul>
      <a class="button" href={workshopAddressOf('ships', null, BUILDER_ADDRESS)}>
        Enter a ship and her crew
      </a>
    </section>
  {:else}
    <ClassPicker />
  {/if}
</div>

<style>
  .picker {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
  }

  .kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
  }

  ul {
    grid-auto-rows: max-content;
    overflow-y: auto;
  }

  li.card {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 4px;
  }

  .picture {
    grid-column: 1 / -1;
  }

  .heading {
    color: inherit;
    font-style: italic;
    text-decoration: none;
  }

  .heading:hover {
    text-decoration: underline;
  }

  .none {
    padding: 16px 12px;
    border: 1px dashed var(--edge);
    border-radius: 7px;
    color: var(--muted);
  }

  .add {
    gap: 1px;
    padding: 3px 7px;
    border-color: currentColor;
    font-size: 12px;
    font-weight: 600;
  }

  .own {
    color: var(--own);
  }

  .enemy {
    color: var(--enemy);
  }
</style>
