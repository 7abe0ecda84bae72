<!-- @component A table's rows, with the exact chance of each under each modifier. -->
<script lang="ts">
  import type { ShownDice } from '../../electron/api/types.ts';
  import { percent, signed } from '../words.ts';

  const { dice }: { dice: ShownDice } = $props();
</script>

<table class="ruled">
  <thead>
    <tr>
      <th class="range">{dice.thrown}</th>
      <th>Result</th>
      {#each dice.cases as { label, by } (label)}
        <th class="figure">
          {dice.cases.length === 1 ? 'Chance' : label}
          {#if by !== 0}<b>{signed(by)}</b>{/if}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each dice.rows as { range, text, chances, note }, place (place)}
      <tr>
        <th scope="row" class="range">{range}</th>
        <td class="text">
          {text}
          {#if note}<span class="aside">{note}</span>{/if}
        </td>
        {#each chances as chance, index (index)}
          <td class="figure">{chance === 0 ? '–' : percent(chance, 1)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .ruled .range {
    width: 1%;
    min-width: 56px;
    font-weight: 600;
    white-space: nowrap;
  }

  .text {
    min-width: 150px;
    font: 16px/1.2 var(--serif);
    overflow-wrap: anywhere;
  }

  .text .aside {
    margin-left: 4px;
    font: 11px var(--sans);
  }

  .ruled thead .figure {
    width: 84px;
    font-size: 11px;
    line-height: 1.2;
  }

  b {
    display: block;
  }
</style>
