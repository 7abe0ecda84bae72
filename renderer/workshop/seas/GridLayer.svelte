<!-- @component The grid over the map, with the handles that move and size it. -->
<script lang="ts">
  import { onScreen } from '../../chart/base/frame.ts';
  import { getEasel } from './easel.svelte.ts';
  import type { Grip, Hand } from './hand.svelte.ts';
  import { layoutOf, lettersOf } from './layout.ts';

  const { hand }: { hand: Hand } = $props();

  const LEAST_LETTERED_PX = 20;
  const LETTERS_OUT_PX = 11;

  const easel = getEasel();
  const layout = $derived(hand.ghost ?? layoutOf(easel.sea));
  const corner = $derived(onScreen(hand.grid, layout));
  const squarePx = $derived(hand.grid.k * layout.size);
  const [width, height] = $derived([layout.columns * squarePx, layout.rows * squarePx]);
  const columns = $derived([...Array(layout.columns).keys()]);
  const rows = $derived([...Array(layout.rows).keys()]);
  const lines = $derived(
    columns.map((column) => `M${column * squarePx} 0v${height}`).join('') +
      rows.map((row) => `M0 ${row * squarePx}h${width}`).join(''),
  );
  const every = $derived(Math.ceil(LEAST_LETTERED_PX / squarePx));
  const isLoose = $derived(easel.step === 'Map' && easel.sea.picture !== null);
  const handles: { grip: Grip; x: number; y: number }[] = $derived([
    { grip: 'corner', x: width, y: height },
    { grip: 'columns', x: width, y: height / 2 },
    { grip: 'rows', x: width / 2, y: height },
  ]);
</script>

<g transform="translate({corner.x} {corner.y})" class={{ loose: isLoose }}>
  <path class="lines" d={lines} />
  <rect class="edge" {width} {height} />
  {#each columns.filter((column) => column % every === 0) as column (column)}
    <text x={(column + 0.5) * squarePx} y={Math.max(-LETTERS_OUT_PX, LETTERS_OUT_PX - corner.y)}>
      {lettersOf(column)}
    </text>
  {/each}
  {#each rows.filter((row) => row % every === 0) as row (row)}
    <text x={Math.max(-LETTERS_OUT_PX, LETTERS_OUT_PX - corner.x)} y={(row + 0.5) * squarePx}>
      {row + 1}
    </text>
  {/each}
  {#if isLoose}
    <rect
      class="sheet whole"
      role="presentation"
      data-no-pan
      {width}
      {height}
      onpointerdown={(event) => hand.takeGrid(event, 'whole')}
    />
    {#each handles as { grip, x, y } (grip)}
      <rect
        class="handle {grip}"
        role="presentation"
        data-no-pan
        x={x - 7}
        y={y - 7}
        width="14"
        height="14"
        rx={grip === 'corner' ? 2 : 7}
        onpointerdown={(event) => hand.takeGrid(event, grip)}
      />
    {/each}
  {:else if easel.strokes}
    <rect
      class="sheet"
      role="presentation"
      data-no-pan
      {width}
      {height}
      onpointerdown={hand.stroke}
    />
  {/if}
</g>

<style>
  .lines,
  .edge {
    fill: none;
    stroke: #16263d;
    shape-rendering: crispEdges;
  }

  .lines {
    stroke-opacity: 0.3;
  }

  .edge {
    stroke-width: 1.5;
  }

  .loose :is(.lines, .edge) {
    stroke: #a3302a;
    stroke-opacity: 0.8;
  }

  text {
    fill: var(--ink);
    font: 600 10px var(--sans);
    stroke: var(--well);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .sheet {
    fill: transparent;
  }

  .handle {
    fill: var(--brass);
    stroke: #16263d;
  }

  .whole {
    cursor: move;
  }

  .corner {
    cursor: nwse-resize;
  }

  .columns {
    cursor: ew-resize;
  }

  .rows {
    cursor: ns-resize;
  }
</style>
