<!-- @component Gaps, overlaps and rows that the dice cannot reach, each with its mends. -->
<script lang="ts">
  import type { OwnSheet } from '../../../electron/api/types.ts';
  import { counted } from '../../words.ts';
  import type { Pen } from './pen.ts';

  const { sheet, pen }: { sheet: OwnSheet; pen: Pen } = $props();

  const MOST_SHOWN = 5;

  const { problems, otherDice } = $derived(sheet);
  let mending = false;
  let box = $state<HTMLElement>();

  /** A second click must not mend whatever problem has moved up under the pointer. */
  async function mend(change: () => Promise<boolean>): Promise<void> {
    if (mending) return;
    mending = true;
    await change();
    mending = false;
    box?.focus();
  }
</script>

<div class="findings" role="group" aria-label="Problems" tabindex="-1" bind:this={box}>
  {#if problems.length === 0}
    <p class="aside" role="status">✓ Every roll has one row, and every row can come up.</p>
  {:else}
    <div class="card problem stack">
      {#if otherDice?.dice}
        {const dice = $derived(otherDice.dice)}
        <div class="row">
          <p><strong>These rows look to be written for {dice},</strong> not {sheet.table.dice}.</p>
          <button
            class="button small primary"
            onclick={() => mend(() => pen.edit((table) => ({ ...table, dice })))}
          >
            {otherDice.label}
          </button>
        </div>
      {/if}
      {#each problems.slice(0, MOST_SHOWN) as { message, mends }, problem (problem)}
        <div class="row">
          <p>{message}</p>
          {#each mends as { label }, place (place)}
            <button
              class="button small"
              onclick={() => mend(() => pen.revise({ kind: 'mend', problem, mend: place }))}
            >
              {label}
            </button>
          {/each}
        </div>
      {/each}
      {#if problems.length > MOST_SHOWN}
        <p class="aside">
          And {counted(problems.length - MOST_SHOWN, 'more problem')} after these.
        </p>
      {/if}
    </div>
  {/if}
</div>

<style>
  .findings:focus {
    outline: none;
  }

  .row p {
    margin-right: auto;
  }

  .button {
    white-space: normal;
  }
</style>
