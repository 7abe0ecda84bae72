<!-- @component A table's figures, as a list or a grid. The caller says how each is shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ShownFigure, ShownTable } from '../../electron/api/types.ts';

  const { table, cell }: { table: ShownTable; cell: Snippet<[ShownFigure]> } = $props();

  const byPath = $derived(new Map(table.figures.map((figure) => [figure.path, figure])));
</script>

{#if table.grid}
  <table class={['ruled', table.grid.columns.length === 1 && 'list']}>
    <thead>
      <tr>
        <td></td>
        {#each table.grid.columns as column (column)}<th class="figure">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.grid.rows as { label, cells } (label)}
        <tr>
          <th scope="row">{label}</th>
          {#each cells as path, column (column)}
            {const figure = $derived(byPath.get(path ?? ''))}
            <td class="figure">
              {#if figure}{@render cell(figure)}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{:else if table.figures.length > 0}
  <table class="ruled list">
    <tbody>
      {#each table.figures as figure (figure.path)}
        <tr>
          <th scope="row">{figure.field.label}</th>
          <td class="figure">{@render cell(figure)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .ruled thead td {
    border-top: 0;
  }

  .list td {
    white-space: nowrap;
  }

  .ruled tbody tr:hover {
    background: var(--well);
  }
</style>
