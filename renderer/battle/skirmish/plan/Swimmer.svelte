<!-- @component SKM-6: a figure in the water, in centimetres, swimming or holding to wreckage. -->
<script lang="ts">
  import Figure from '../deck/Figure.svelte';
  import type { DeckFigure } from '../deck/model.ts';

  const {
    look,
    state,
    own,
    wreckage,
  }: Pick<DeckFigure, 'look' | 'state' | 'own'> & { wreckage: boolean } = $props();
</script>

<circle r="1.7" /><circle r="2.5" opacity="0.5" />
{#if wreckage}<path
    d="M0.4 -3h1.1l0.1 5.4l-0.5 -0.4l-0.6 0.7ZM-2.4 1.2l4.8 -0.5l0.1 0.8l-4.8 0.5Z"
  />{/if}
<Figure {look} {state} {own} plain />

<style>
  circle {
    fill: none;
    stroke: var(--foam);
    stroke-width: 0.35;
  }

  path {
    fill: #b98d4f;
    stroke: #33261a;
    stroke-width: 0.1;
  }
</style>
