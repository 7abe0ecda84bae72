<script lang="ts">
  import type { HouseDice, PrintedTables } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import EncounterTables from './EncounterTables.svelte';
  import HouseTables from './HouseTables.svelte';
  import Options from './Options.svelte';
  import { SECTIONS } from './sections.ts';

  const sitting = getSitting();
  const switches = $derived(Object.values(sitting.desk.view.options).join());
  let tables = $state.raw<PrintedTables | null>(null);

  let dice = $state.raw<HouseDice | null>(null);

  async function fetchTables(wanted: string): Promise<void> {
    const found = await sitting.attempt(call('tables', { id: sitting.id }));
    if (wanted === switches) tables = found;
    dice ??= await sitting.attempt(call('houseDice', { id: sitting.id }));
  }

  $effect(() => void fetchTables(switches));
</script>

<div class="spread">
  <div class="stack">
    {#each SECTIONS as { id, title, Page } (id)}
      <h2 class="eyebrow">{title}</h2>
      <Page />
    {/each}
    <h2 class="eyebrow">The tables in force</h2>
    {#if tables}<EncounterTables {tables} />{/if}
    {#if dice}
      <h2 class="eyebrow">Dogger’s house tables</h2>
      <HouseTables {dice} />
    {/if}
  </div>
  <div class="stack">
    <h2 class="eyebrow">Options</h2>
    <Options />
    <h2 class="eyebrow">The rule book</h2>
    {#each sitting.rules as { title, credit, rules } (title)}
      <section class="card">
        <h3 class="heading">{title}</h3>
        <p class="aside">{credit ?? 'Dogger’s own house rules'}</p>
        <ul>
          {#each rules as rule (rule.id)}
            <li>
              <button onclick={() => (sitting.ruleId = rule.id)}>
                <span class="aside">{rule.id}</span>
                {rule.title}
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
</div>

<style>
  ul {
    margin-top: 6px;
  }

  button {
    display: grid;
    grid-template-columns: 54px minmax(0, 1fr);
    align-items: baseline;
    width: 100%;
    padding: 3px 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--well);
  }
</style>
