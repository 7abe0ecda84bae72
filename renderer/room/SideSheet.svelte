<script lang="ts">
  import type { RoomSide } from '../../electron/api/types.ts';
  import ImportDialog from '../workshop/fleets/import/ImportDialog.svelte';
  import type { Place } from './begin.ts';
  import { isDesign } from './brick/edits.ts';
  import SideBudget from './brick/SideBudget.svelte';
  import { fleetInWords } from './brick/wording.ts';
  import { draft } from './draft.svelte.ts';
  import { addSquadron, shipsOf } from './edits.ts';
  import { FleetLoading } from './fleet-loading.svelte.ts';
  import FleetReview from './FleetReview.svelte';
  import SideSwitches from './frigate/SideSwitches.svelte';
  import NameBox from './NameBox.svelte';
  import SideOrders from './SideOrders.svelte';
  import SkirmishSwitches from './skirmish/SideSwitches.svelte';
  import { rateOf } from './skirmish/wording.ts';
  import SquadronSheet from './SquadronSheet.svelte';
  import { forceInWords } from './frigate/wording.ts';
  import { strengthOf } from './wording.ts';
  import { getWorkbench } from './workbench.svelte.ts';

  const { place }: { place: Place } = $props();

  const bench = getWorkbench();
  // svelte-ignore state_referenced_locally
  const loading = new FleetLoading(bench, place);
  const { battle } = $derived(draft);
  const side = $derived(battle.sides[place]);
  const tonnages = $derived(
    shipsOf(side).map(({ classId }) => bench.cardOf(classId)?.displacementT ?? 0),
  );
  const ofBricks = $derived(battle.rules === 'brick');
  const underSail = $derived(bench.age === 'sail');
  const skirmish = $derived(battle.rules === 'skirmish');
  const rates = $derived(
    shipsOf(side).map(({ classId, model }) =>
      skirmish && model ? rateOf(model) : (bench.cardOf(classId)?.sail?.ratedGuns ?? 0),
    ),
  );
  const hasModels = $derived(bench.hasModels && !underSail);
  const faced = $derived(shipsOf(battle.sides[place === 0 ? 1 : 0]));
  const holdsCoast = $derived(battle.place.kind === 'coast' && battle.place.heldBy === place);
  /** The preview is open, on a file that was dropped or on none. */
  let importing = $state.raw<{ file: File | undefined } | null>(null);
  let fromModels = $state(true);
  let hovered = $state(false);

  function set(change: Partial<RoomSide>): void {
    draft.change(({ sides }) => Object.assign(sides[place], change));
  }

  function load(files: FileList | null | undefined): void {
    const file = files?.[0];
    hovered = false;
    if (file) importing = { file };
  }

  function newSquadron(): void {
    draft.change(({ sides }) => addSquadron(sides[place]));
    bench.joining[place] = -1;
  }
</script>

<section
  class={['card', 'stack', place === 0 ? 'own' : 'enemy', { hovered }]}
  aria-label="Side {place + 1}"
  ondragover={(event: DragEvent) =>
    (hovered = event.dataTransfer?.types.includes('Files') ?? false)}
  ondragleave={() => (hovered = false)}
  ondrop={(event: DragEvent) => load(event.dataTransfer?.files)}
>
  <div>
    <div class="heading name">
      <span class="number" aria-hidden="true">{place + 1}</span>
      <NameBox label="Side’s name" name={side.name} onrename={(name: string) => set({ name })} />
    </div>
    <p class="aside">
      {ofBricks
        ? fleetInWords(bench.buildsIn(place))
        : underSail
          ? forceInWords(rates)
          : strengthOf(tonnages)}{holdsCoast ? ', and the coast’s defences' : ''}
    </p>
  </div>
  {#if ofBricks}<SideBudget {place} {loading} />{:else}<SideOrders {place} />{/if}
  {#if skirmish}<SkirmishSwitches {place} />{:else if underSail}<SideSwitches {place} />{/if}
  <div class="row">
    <button class="button small" onclick={() => (importing = { file: undefined })}>
      Load a fleet list…
    </button>
    <button class="button small" onclick={newSquadron}>New squadron</button>
  </div>
  {#if faced.length > 0 && !faced.some(({ classId }) => isDesign(classId))}
    <div class="row">
      <button
        class="button small"
        title="Ships of about the other side’s strength, in place of these"
        onclick={() => loading.drawOpponent(fromModels && hasModels)}
      >
        {tonnages.length > 0 ? 'Draw this side afresh' : 'Draw an opponent'}
      </button>
      {#if hasModels}
        <label class="row aside">
          <input type="checkbox" bind:checked={fromModels} />from my models
        </label>
      {/if}
    </div>
  {/if}
  <FleetReview {loading} />
  {#each side.squadrons as squadron, index (index)}
    <SquadronSheet {place} {index} {squadron} />
  {:else}
    <div class="stack empty">
      <p class="prose">
        Press <b>+{place + 1}</b> beside a {ofBricks ? 'design' : 'class'} to add a ship, or drop a fleet
        list here.
      </p>
      <p class="aside">
        A fleet list is a spreadsheet, with a row for each ship. It needs the columns Name and
        Class; or Name{underSail
          ? ' and Guns, with her type, tons and crew'
          : ', Displacement and Speed, with her guns and belt'} if you know them.
      </p>
    </div>
  {/each}
</section>

{#if importing}
  <ImportDialog
    title="Load a fleet list"
    verb="Add"
    file={importing.file}
    offersSaved
    age={bench.age}
    ontake={(title, ships) => loading.load(title, ships)}
    onclose={() => (importing = null)}
  />
{/if}

<style>
  section {
    grid-auto-rows: max-content;
    overflow-y: auto;
    border-top: 3px solid var(--side);
  }

  .own {
    --side: var(--own);
  }

  .enemy {
    --side: var(--enemy);
  }

  .hovered {
    border-color: var(--brass);
    background: var(--brass-wash);
  }

  .name {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--side);
    font-size: 20px;
  }

  .number {
    flex: none;
    width: 22px;
    border: 1px solid;
    border-radius: 6px;
    font: 600 12px/20px var(--sans);
    text-align: center;
  }

  .empty {
    padding: 16px 12px;
    border: 1px dashed var(--edge);
    border-radius: 7px;
    color: var(--muted);
  }

  .empty b {
    color: var(--side);
    font: 600 13px var(--sans);
  }
</style>
