<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { capital } from '../words.ts';
  import { PLACES } from './begin.ts';
  import RefitSheet from './brick/RefitSheet.svelte';
  import { cp } from './brick/wording.ts';
  import ClassSheet from './ClassSheet.svelte';
  import { draft } from './draft.svelte.ts';
  import SailingSheet from './frigate/SailingSheet.svelte';
  import { rateInWords } from './frigate/wording.ts';
  import { isModelClass } from './skirmish/edits.ts';
  import ModelSheet from './skirmish/ModelSheet.svelte';
  import { figure, matches } from './wording.ts';
  import { getWorkbench } from './workbench.svelte.ts';

  const bench = getWorkbench();
  let search = $state('');
  let nation = $state('');
  let type = $state('');

  $effect(() => {
    // A filter of one age would hide every class of the other.
    void [bench.age, skirmish];
    [search, nation, type] = ['', '', ''];
  });

  const skirmish = $derived(draft.battle.rules === 'skirmish');
  const offered = $derived(
    bench.cards
      .filter(({ id, skirmishes }) => !isModelClass(id) && (skirmishes || !skirmish))
      .sort((one, other) => (skirmish ? one.lengthM - other.lengthM : 0)),
  );
  const nations = $derived(new Set(offered.map(({ nationName }) => nationName).filter(Boolean)));
  const types = $derived(new Set(offered.map((card) => card.type)));
  const listed = $derived(
    offered.filter(
      (card) =>
        matches(card, search) &&
        [card.nationName, ''].includes(nation) &&
        [card.type, ''].includes(type),
    ),
  );
  const chosen = $derived(
    (skirmish ? offered.find(({ id }) => id === bench.chosenId) : bench.cardOf(bench.chosenId)) ??
      listed[0],
  );

  /** The list is one stop for Tab, and the arrow keys move within it. */
  const inReach = $derived(listed.find((card) => card === chosen) ?? listed[0]);

  function steer(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const row = event.currentTarget.closest('li');
    const next = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[
      event.key
    ];
    if (!row || !next) return;
    event.preventDefault();
    const column = [...row.children].indexOf(event.currentTarget);
    next.querySelectorAll('button')[column]?.focus();
  }
</script>

<section aria-labelledby="classes">
  <h2 id="classes" class="eyebrow">Ship classes</h2>
  <div class="filters">
    <input
      class="field"
      type="search"
      aria-label="Find a class or a ship"
      aria-keyshortcuts="/"
      placeholder="Find a class or a ship"
      bind:value={search}
      oninput={() => (bench.chosenId = null)}
    />
    <select class="field" aria-label="Nation" bind:value={nation}>
      <option value="">All nations</option>
      {#each nations as each (each)}<option value={each}>{capital(each)}</option>{/each}
    </select>
    <select class="field" aria-label="Type" bind:value={type}>
      <option value="">All types</option>
      {#each types as each (each)}<option value={each}>{capital(each)}</option>{/each}
    </select>
  </div>
  <ul class="card">
    {#each listed as card (card.id)}
      {const stop = $derived({
        tabindex: card === inReach ? 0 : -1,
        onkeydown: steer,
        onfocus: () => (bench.chosenId = card.id),
      })}
      {const build = $derived(bench.buildOf(card.id))}
      <li class={{ chosen: card === chosen }}>
        <button class="class" onclick={() => (bench.chosenId = card.id)} {...stop}>
          <span class="ship">{card.name}</span>
          <span class="aside">
            {#if card.sail}{rateInWords(card.type, card.sail.ratedGuns)}{:else}{capital(card.type)} ·
              {build ? cp(build.cp) : `${figure(card.displacementT)} t`}{/if}
          </span>
        </button>
        {#each PLACES as place (place)}
          {const label = $derived(`Add ${card.name} to ${draft.battle.sides[place].name}`)}
          <button
            class={['button', 'add', place === 0 ? 'own' : 'enemy']}
            aria-label={label}
            title={label}
            disabled={bench.roomIn(place) <= 0}
            onclick={() => bench.add(place, card)}
            {...stop}
          >
            <Plus size={11} strokeWidth={3} aria-hidden="true" />{place + 1}
          </button>
        {/each}
      </li>
    {:else}
      <li class="aside none">
        {bench.stock
          ? 'No class fits. A fleet list can bring in any ship.'
          : 'Fetching the classes…'}
      </li>
    {/each}
  </ul>
  {#if chosen}
    {const build = $derived(bench.buildOf(chosen.id))}
    <div class={['card', 'particulars', build && 'brief', { skirmish }]}>
      {#if build}<RefitSheet card={chosen} {build} />{:else if chosen.sail && skirmish}<ModelSheet
          card={chosen}
        />{:else if chosen.sail}<SailingSheet card={chosen} />{:else}<ClassSheet
          card={chosen}
        />{/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto minmax(120px, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
  }

  .filters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  input {
    grid-column: 1 / -1;
  }

  ul {
    overflow-y: auto;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-right: 6px;
    border-bottom: 1px solid var(--line);
  }

  li.none {
    padding: 10px;
    border: 0;
  }

  .chosen {
    background: var(--well);
  }

  .class {
    display: grid;
    flex: 1;
    padding: 3px 10px;
    border: 0;
    outline-offset: -2px;
    background: none;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .class .aside {
    font-size: 11px;
    line-height: 1.2;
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

  /* Of a steady height, so that the list does not move under the pointer. */
  .particulars {
    height: 318px;
    overflow-y: auto;
  }

  .skirmish {
    height: 282px;
  }

  .brief {
    height: 190px;
  }
</style>
