<script lang="ts">
  import { getEditor } from '../editor.svelte.ts';
  import FirstDay from '../fields/FirstDay.svelte';
  import Words from '../fields/Words.svelte';
  import SeaChoice from './SeaChoice.svelte';

  const SCOPES = [
    {
      scope: 'sortie',
      label: 'A sortie',
      means: 'A few days, decided by the objectives that you set and by the ships lost.',
    },
    {
      scope: 'war',
      label: 'A war',
      means:
        'Weeks or months, with dockyards, trade, neutral opinion, and governments that hand down objectives.',
    },
  ] as const;

  const editor = getEditor();
  const { scenario } = $derived(editor);
</script>

<Words label="Title" of={scenario} field="title" />
<Words
  label="Premise"
  of={scenario}
  field="premise"
  rows={3}
  placeholder="A line or two for the start screen: who fights, and over what."
/>
<FirstDay label="First day" />
<fieldset class="stack">
  <legend>What kind of campaign</legend>
  {#each SCOPES as { scope, label, means } (scope)}
    <label class="card">
      <input
        type="radio"
        name="scope"
        checked={scenario.scope === scope}
        onchange={() => editor.set(scenario, { scope })}
      />
      <span class="heading">{label}</span>
      <span class="aside">{means}</span>
    </label>
  {/each}
</fieldset>
{#if editor.underSail}
  <h3 class="eyebrow">The age of sail</h3>
  <p class="aside">
    It is played on the North Sea with the ports of {scenario.period}. The wind rules movement,
    stores take the place of coal, and news goes by ship and signal station. It cannot have steamers
    or mines.
  </p>
{/if}
{#if !editor.underSail || editor.draft.contents.sea}<SeaChoice />{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: auto 76px minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    cursor: pointer;
  }

  .card:has(:checked) {
    border-color: var(--own);
  }
</style>
