<script lang="ts">
  import type { FleetShip, OwnFleet } from '../../../electron/api/types.ts';
  import { workshopAddressOf } from '../../address.ts';
  import { call } from '../../client.ts';
  import DocumentList from '../DocumentList.svelte';
  import { addDocument, saveDrafts } from '../documents.ts';
  import { MODELS_ADDRESS } from './addresses.ts';
  import { withShips, type Yard } from './editor/edits.ts';
  import ImportDialog from './import/ImportDialog.svelte';
  import { modelsInWords } from './wording.ts';

  const { yard }: { yard: Yard } = $props();

  let importing = $state.raw<{ file: File | undefined } | null>(null);

  const fresh = (title: string): OwnFleet => ({ title, ships: [], classes: [] });

  async function take(title: string, ships: FleetShip[]): Promise<void> {
    const name = await addDocument('fleet', withShips(fresh(title), ships, yard));
    location.hash = workshopAddressOf('fleets', name);
  }
</script>

<DocumentList
  noun="fleet"
  bench="fleets"
  empty="No fleets yet. Import the list that you keep in a spreadsheet, or begin one from nothing. Its ships can then fight in the battle room, and sail in your own scenarios."
  {fresh}
  onfile={(file: File) => (importing = { file })}
>
  <div class="card next stack">
    <h3 class="heading">From a spreadsheet</h3>
    <p class="aside">CSV, xlsx or pasted cells, with a row for each ship.</p>
    <div class="row">
      <button class="button primary" onclick={() => (importing = { file: undefined })}>
        Import a fleet list…
      </button>
      <span class="aside">or drop one here</span>
    </div>
  </div>
  {#snippet foot()}
    <h2 class="eyebrow">On your shelves</h2>
    <div class="card models">
      <div>
        <h3 class="heading">The models that you own</h3>
        <p class="aside">
          {#await saveDrafts().then(() => call('ownModels', {}))}&nbsp;{:then models}
            {models.length > 0
              ? modelsInWords(models)
              : 'Mark them, name stand-ins, and have your opponents drawn from those alone.'}
          {/await}
        </p>
      </div>
      <a class="button" href={MODELS_ADDRESS}>Mark your models</a>
    </div>
  {/snippet}
</DocumentList>

{#if importing}
  <ImportDialog
    title="Import a fleet list"
    verb="Import"
    file={importing.file}
    named
    ontake={take}
    onclose={() => (importing = null)}
  />
{/if}

<style>
  h2 {
    margin-top: 12px;
  }

  .models {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 12px 14px;
  }
</style>
