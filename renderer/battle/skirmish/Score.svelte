<!-- @component What a cutting-out is fought for. -->
<script lang="ts">
  import { centimetres } from '../sailing/wind/wind.ts';
  import { getTable } from '../table.svelte.ts';
  import { headOf } from './record.ts';

  const table = getTable();
  const { terms, outCm, lastTurn } = $derived(headOf(table.replay));
</script>

{#if terms.cuttingOut !== undefined}
  <p>
    {terms.cuttingOut === table.side ? 'Take a prize, and bring her' : 'Let no prize be brought'}
    to open water by turn {lastTurn}: out of gunshot, and {centimetres(outCm)} from her berth.
  </p>
{/if}

<style>
  p {
    padding: 0 4px 5px;
    border-bottom: 1px solid var(--line);
    font: 15px/1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
