<!-- @component The ways to begin a scenario: as a copy, or blank on any sea. -->
<script lang="ts">
  import type { Input, Output } from '../../../electron/api/types.ts';
  import { call, messageOf } from '../../client.ts';
  import { openNew } from './origins.ts';

  let origins = $state.raw<Output<'scenarioOrigins'>>({ scenarios: [], seas: [] });
  let copied = $state(0);
  let sea = $state<string | null>(null);
  let title = $state('');
  let problem = $state<string | null>(null);

  function complain(error: unknown): void {
    problem = messageOf(error);
  }

  call('scenarioOrigins', {}).then((found) => (origins = found), complain);

  function make(event: SubmitEvent, input: Input<'newScenario'> | undefined): void {
    event.preventDefault();
    if (input) openNew(input).catch(complain);
  }

  const from = $derived(origins.scenarios[copied]?.source);
</script>

{#if problem}<p class="card problem" role="alert">{problem}</p>{/if}
<form class="card stack" onsubmit={(event) => make(event, from && { kind: 'copy', from })}>
  <h3 class="heading">From a copy</h3>
  <div class="pair">
    <select class="field" aria-label="The scenario to copy" bind:value={copied}>
      {#each origins.scenarios as origin, index (index)}<option value={index}>
          {origin.title}
        </option>{/each}
    </select>
    <button class="button">Copy and edit</button>
  </div>
</form>
<form class="card stack" onsubmit={(event) => make(event, { kind: 'blank', sea, title })}>
  <h3 class="heading">From nothing</h3>
  <select class="field" aria-label="The new scenario’s sea" bind:value={sea}>
    <option value={null}>The North Sea</option>
    {#each origins.seas as each (each.name)}<option value={each.name}>{each.title}</option>{/each}
  </select>
  <div class="pair">
    <input
      class="field"
      aria-label="The new scenario’s name"
      placeholder="Its name"
      maxlength="80"
      bind:value={title}
    />
    <button class="button">New scenario</button>
  </div>
</form>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
</style>
