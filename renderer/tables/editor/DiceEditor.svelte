<!-- @component The dice of a table with its rows, or of a check with its target. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Rolled, ShownTable } from '../../../electron/api/types.ts';
  import FieldInput from './FieldInput.svelte';
  import { resultField, rowAfter, setResultField } from './rows.ts';

  let { table, rolled = $bindable() }: { table: ShownTable; rolled: Rolled } = $props();
</script>

<div class="row">
  Throw
  {#if 'count' in rolled && !table.oneDie}
    <input
      class="field"
      type="number"
      min="1"
      aria-label="Number of dice"
      bind:value={rolled.count}
    />
  {:else}
    one
  {/if}
  d
  <input
    class="field"
    type="number"
    min="2"
    aria-label="Sides of each die"
    bind:value={rolled.sides}
  />
  {#if !('rows' in rolled)}
    and succeed on
    <input class="field" type="number" aria-label="Succeeds from" bind:value={rolled.from} />
    to
    <input class="field" type="number" aria-label="Succeeds up to" bind:value={rolled.to} />
  {/if}
</div>

{#if 'rows' in rolled}
  {const { rows } = $derived(rolled)}
  <table class="ruled rows">
    <thead>
      <tr>
        <th>From</th>
        <th>To</th>
        <th class="words">In the log</th>
        {#each table.result as { key, field } (key)}<th>{field.label}</th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, place (row)}
        {const name = $derived(`Row ${place + 1}`)}
        <tr>
          <td>
            <input class="field" type="number" aria-label="{name}, from" bind:value={row.from} />
          </td>
          <td><input class="field" type="number" aria-label="{name}, to" bind:value={row.to} /></td>
          <td><input class="field words" aria-label="{name}, words" bind:value={row.text} /></td>
          {#each table.result as { key, field } (key)}
            <td>
              <FieldInput
                {field}
                label="{name}, {field.label.toLowerCase()}"
                bind:value={() => resultField(row, key), (value) => setResultField(row, key, value)}
              />
            </td>
          {/each}
          <td>
            <button
              type="button"
              class="link"
              aria-label="Remove row {place + 1}"
              title="Remove this row"
              disabled={rows.length === 1}
              onclick={() => rows.splice(place, 1)}
            >
              <X size={16} aria-hidden="true" />
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <button
    type="button"
    class="button small add"
    onclick={() => rows.push(...rows.slice(-1).map(rowAfter))}
  >
    Add a row
  </button>
{:else}
  <div class="outcomes">
    <label class="labelled">
      If it succeeds, the log says<input class="field" bind:value={rolled.yes} />
    </label>
    <label class="labelled">If it fails<input class="field" bind:value={rolled.no} /></label>
  </div>
{/if}

<style>
  input[type='number'] {
    width: 46px;
    padding: 3px 5px;
    appearance: textfield;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  .ruled :is(th, td) {
    padding: 2px;
    border: 0;
  }

  .words {
    width: 100%;
  }

  input.words {
    padding: 3px 6px;
  }

  .link {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
  }

  .add {
    justify-self: start;
  }

  .outcomes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
</style>
