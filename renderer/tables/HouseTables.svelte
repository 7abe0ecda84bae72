<script lang="ts">
  import type { HouseDice } from '../../electron/api/types.ts';
  import { percent, span } from '../words.ts';
  import RuleLink from './RuleLink.svelte';
  import { warFiguresOf } from './war-figures.ts';

  const { dice }: { dice: HouseDice } = $props();
</script>

{#each warFiguresOf(dice.war) as { rule, title, lines } (rule)}
  <section class="card stack">
    <h3 class="heading">{title} <RuleLink {rule} /></h3>
    <table class="ruled">
      <tbody>
        {#each lines as [what, figure] (what)}
          <tr><th scope="row">{what}</th><td>{figure}</td></tr>
        {/each}
      </tbody>
    </table>
  </section>
{/each}

<div class="pairs">
  {#each dice.tables as table, index (index)}
    <section class="card stack">
      <h3 class="heading">{table.title} <RuleLink rule={table.rule} /></h3>
      <table class="ruled">
        <thead>
          <tr><th>{table.dice}</th><th>Result</th><th class="figure">Unmodified</th></tr>
        </thead>
        <tbody>
          {#each table.rows as row (row.from)}
            <tr>
              <th scope="row" class="span">{row.from < 0 ? `${row.to} or less` : span(row)}</th>
              <td>{row.text}</td>
              <td class="figure">{row.chance === 0 ? '–' : percent(row.chance)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/each}
</div>

<style>
  section {
    padding: 14px 16px;
  }

  .pairs {
    columns: 2;
    column-gap: 8px;
  }

  .pairs section {
    margin-bottom: 8px;
    break-inside: avoid;
  }

  .span {
    white-space: nowrap;
  }
</style>
