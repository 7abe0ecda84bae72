<!-- @component How many guns of each kind stand on each side and end of a model. -->
<script lang="ts">
  import type { ModelDesign } from '../../../electron/api/types.ts';
  import { capital } from '../../words.ts';
  import Count from './Count.svelte';
  import { countOf, mirror, setGuns, type Edit, type Gun, type Terms } from './edits.ts';

  interface Props {
    design: ModelDesign;
    terms: Terms;
    edit: Edit;
    alike: boolean;
    onalike: (alike: boolean) => void;
  }

  const { design, terms, edit, alike, onalike }: Props = $props();

  const mostGuns = $derived(terms.limits.guns);
  const spare = $derived(mostGuns - design.guns.length);
  const columns = $derived<[Gun['mount'], string][]>([
    ['port', alike ? 'Each side' : 'Port'],
    ...(alike ? [] : [['starboard', 'Starboard'] satisfies [Gun['mount'], string]]),
    ['bow', 'Bow'],
    ['stern', 'Stern'],
  ]);

  function set(type: Gun['type'], mount: Gun['mount'], count: number): void {
    edit((each) => {
      setGuns(each, type, mount, count);
      if (alike && mount === 'port') mirror(each, mostGuns);
    }, `${type} ${mount}`);
  }
</script>

{#snippet box(type: Gun['type'], mount: Gun['mount'], where: string)}
  {const value = $derived(countOf(design, type, mount))}
  <Count
    label="{capital(type)}s, {where.toLowerCase()}"
    {value}
    most={value + (alike && mount === 'port' ? Math.floor(spare / 2) : spare)}
    onset={(count) => set(type, mount, count)}
  />
{/snippet}

<section class="card" aria-label="Guns">
  <table>
    <thead>
      <tr>
        <th scope="col"><h3 class="eyebrow">Guns</h3></th>
        {#each columns as [mount, heading] (mount)}<th scope="col" class="aside">
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each terms.gunTypes as type (type)}
        <tr>
          <th scope="row">{capital(type)}</th>
          {#if type === 'volley gun'}
            <td colspan={columns.length}>
              {@render box(type, 'rail', 'on the rail')} <span class="aside">on the rail</span>
            </td>
          {:else}
            {#each columns as [mount, heading] (mount)}
              <td>{@render box(type, mount, heading)}</td>
            {/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="row aside">
    <label class="row">
      <input type="checkbox" bind:checked={() => alike, onalike} /> Both sides alike
    </label>
    <span>{design.guns.length} of at most {mostGuns}</span>
  </p>
</section>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 2px 7px 2px 0;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }

  p {
    justify-content: space-between;
    margin-top: 4px;
  }

  label {
    min-height: 24px;
  }
</style>
