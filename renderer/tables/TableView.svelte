<script lang="ts">
  import type { ShownTable } from '../../electron/api/types.ts';
  import DiceRows from './DiceRows.svelte';
  import Figures from './Figures.svelte';

  const { table }: { table: ShownTable } = $props();

  const notes = $derived([...table.notes, table.fixed ?? ''].join(' ').trim());
</script>

{#if table.dice}<DiceRows dice={table.dice} />{/if}
<Figures {table}>
  {#snippet cell({ inWords, original })}
    {#if original === null}
      {inWords}
    {:else}
      <span class="aside">was {original}</span> <strong>{inWords}</strong>
    {/if}
  {/snippet}
</Figures>
{#if notes}<p class="aside">{notes}</p>{/if}
