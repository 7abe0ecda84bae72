<script lang="ts">
  import type { ShownTable } from '../../electron/api/types.ts';
  import DiceRows from './DiceRows.svelte';
  import Figures from './Figures.svelte';

  const { table }: { table: ShownTable } = $props();

  /** A modifier that heads a column need not be listed again, unless it has been changed. */
  const figures = $derived(
    table.figures.filter(
      ({ name, original }) =>
        original !== null || !table.dice?.cases.some(({ label }) => label === name),
    ),
  );
  const notes = $derived([...table.notes, table.fixed ?? ''].join(' ').trim());
</script>

{#if table.dice}<DiceRows dice={table.dice} />{/if}
<Figures table={{ ...table, figures }}>
  {#snippet cell({ inWords, original })}
    {#if original === null}
      {inWords}
    {:else}
      <span class="aside">was {original}</span> <strong>{inWords}</strong>
    {/if}
  {/snippet}
</Figures>
{#if notes}<p class="aside">{notes}</p>{/if}
