<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { Model } from '../../../../electron/api/types.ts';
  import { finds } from '../../../room/wording.ts';
  import type { DraftOf } from '../../draft.svelte.ts';
  import type { Yard } from '../editor/edits.ts';
  import { modelsInWords, shipsInWords } from '../wording.ts';
  import ModelLine from './ModelLine.svelte';
  import { linesOf, withFleet, withModel, type Line, type Shelf } from './shelf.ts';

  const { draft, shelf, yard }: { draft: DraftOf<'models'>; shelf: Shelf; yard: Yard } = $props();

  const { models } = $derived(draft.contents);
  const byName = $derived(new Map(models.map((model) => [model.className, model])));
  const lines = $derived(linesOf(shelf, models, yard.classes.length));
  const fleets = $derived(shelf.fleets.filter(({ classNames }) => classNames.length > 0));
  let search = $state('');
  let onlyOwned = $state(false);
  let news = $state('');

  const shown = $derived(
    lines.filter(({ className, known }) => {
      const { type = '', nation = '' } = known?.shipClass ?? {};
      const ships = yard.classes.find(({ shipClass }) => shipClass.name === className)?.shipNames;
      return (
        (!onlyOwned || byName.has(className)) &&
        finds(search, className, type, nation, ...(ships ?? []))
      );
    }),
  );

  function markFleet({ title, classNames }: Shelf['fleets'][number]): void {
    const marked = withFleet(draft.contents, classNames, yard.mostModels);
    draft.replace(marked);
    news = `You have a model for each ship of ${title}.`;
  }
</script>

<div class="shelf">
  <section aria-label="Classes">
    <div class="row">
      <input
        class="field"
        type="search"
        aria-label="Find a class, a ship, a type or a navy"
        aria-keyshortcuts="/"
        placeholder="Find a class, a ship, a type or a navy"
        bind:value={search}
      />
      <label class="row">
        <input type="checkbox" bind:checked={onlyOwned} />Only those that I own
      </label>
    </div>
    <div class="card list">
      {#if shown.length > 0}
        <VList data={shown} getKey={({ className }: Line) => className}>
          {#snippet children(line: Line)}
            <ModelLine
              {line}
              {lines}
              model={byName.get(line.className)}
              standIns={models.filter(({ standsFor }) => standsFor.includes(line.className))}
              most={yard.mostModels}
              onchange={(change: Partial<Model>) =>
                draft.replace(withModel(draft.contents, line.className, change))}
            />
          {/snippet}
        </VList>
      {:else}
        <p class="aside">No class fits. To mark one that Dogger lacks, put it in a fleet first.</p>
      {/if}
    </div>
  </section>
  <aside class="stack">
    <div class={['card', 'stack', models.length === 0 && 'next']}>
      <h3 class="heading">{models.length > 0 ? modelsInWords(models) : 'None marked yet'}</h3>
      <p class="prose">
        Say how many you own of each class. A model can stand in for other classes too: a Cressy for
        any Drake.
      </p>
      <p class="aside">
        The battle room can then draw an opponent from these alone, and so can a new campaign. On
        the tabletop, the briefing and the record cards say which model stands for which ship.
      </p>
    </div>
    {#if fleets.length > 0}
      <div class="card stack">
        <h3 class="heading">I own every ship of…</h3>
        {#each fleets as fleet, place (place)}
          <button class="button fleet" onclick={() => markFleet(fleet)}>
            {fleet.title} <span class="aside">{shipsInWords(fleet.classNames.length)}</span>
          </button>
        {/each}
        <p class="aside" role="status">{news}</p>
      </div>
    {/if}
  </aside>
</div>

<style>
  .shelf {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 900px) 320px;
    justify-content: center;
    gap: 20px;
    padding: 12px 16px;
  }

  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
  }

  [type='search'] {
    flex: 1;
    margin-right: 10px;
  }

  .list {
    overflow: hidden;
    padding: 0;
  }

  .list p {
    padding: 10px;
  }

  aside {
    overflow-y: auto;
  }

  .fleet {
    justify-content: space-between;
    white-space: normal;
    text-align: left;
  }
</style>
