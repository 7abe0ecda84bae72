<!-- @component The particulars that an order needs besides its route: whom, which port, when and how long. -->
<script lang="ts">
  import type { ForceView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { age, particulars, when } from '../../words.ts';
  import type { Draft } from '../draft.ts';
  import { portName } from '../places.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { consortsOf, PURPOSES, quarriesOf } from '../purposes.ts';
  import { canWait, sailingHours, STAYS } from './hours.ts';

  const { draft, force }: { draft: Draft; force: ForceView } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { view } = $derived(sitting.desk);
  const { purpose } = $derived(draft);
</script>

{#snippet choice<Key extends keyof Draft>(label: string, key: Key, options: [Draft[Key], string][])}
  <label class="term">
    <span class="aside">{label}</span>
    <select class="field" bind:value={() => draft[key], (value) => plotter.amend({ [key]: value })}>
      {#each options as [value, words] (value)}
        <option {value}>{words}</option>
      {/each}
    </select>
  </label>
{/snippet}

{#snippet tick(label: string, key: 'atDawn' | 'town' | 'merge')}
  <label class="row">
    <input type="checkbox" bind:checked={() => draft[key], (on) => plotter.amend({ [key]: on })} />
    {label}
  </label>
{/snippet}

{#if purpose === 'bombard'}
  {@render choice('Port', 'port', [
    [null, 'Choose, or click it on the chart'],
    ...view.tasks.targets.map((id): [string, string] => [id, portName(view, id)]),
  ])}
  <div class="row ticks">
    {@render tick('At dawn', 'atDawn')}
    {@render tick(
      { steam: 'Shell the town too', sail: 'Fire on the town too' }[view.words.voice],
      'town',
    )}
  </div>
{:else if purpose === 'anchor'}
  {@render choice('Stay', 'hours', STAYS)}
{:else if purpose === 'escort' || purpose === 'rendezvous'}
  {@render choice(
    'Force',
    'subjectId',
    consortsOf(view, force, purpose).map(({ id, name }) => [id, name]),
  )}
  {#if purpose === 'rendezvous'}{@render tick('Join it, as one force', 'merge')}{/if}
{:else if PURPOSES[purpose].needs === 'a report'}
  {@render choice(
    'Report',
    'subjectId',
    quarriesOf(sitting.desk, force).map(({ id, title, square, at }) => [
      id,
      particulars(square, age(view.now - at), title),
    ]),
  )}
{/if}
{#if canWait(purpose)}
  {@render choice('Sails', 'sailAt', [
    [null, draft.atDawn && purpose === 'bombard' ? 'In time for the first dawn' : 'At once'],
    ...sailingHours(view.now, draft.sailAt).map((at): [number, string] => [at, when(at, view.now)]),
  ])}
{/if}

<style>
  .term {
    display: grid;
    grid-template-columns: 38px minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }

  .field {
    padding: 3px 6px;
  }

  .ticks {
    gap: 0 14px;
  }
</style>
