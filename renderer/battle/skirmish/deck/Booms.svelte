<!-- @component The boats that a ship has on board, one astern of another amidships. They are drawn small, to leave her deck in view. -->
<script lang="ts">
  import type { DeckModel } from './model.ts';
  import { outlineOf, thwartsOf } from './timbers.ts';

  const { model }: { model: DeckModel } = $props();

  /** Shares of her length: all that the boats may take up, and the most for one. */
  const WAIST = 0.6;
  const LONGEST = 0.22;
  const BOAT = { lengthCm: 14, beamCm: 4.6 };
  const GAP = 1.08;

  const { boats = [], lengthCm } = $derived(model);
  const berthCm = $derived(lengthCm * Math.min(LONGEST, WAIST / boats.length));
</script>

{#each boats as name, at (at)}
  <g
    transform="translate({((boats.length - 1) / 2 - at) * berthCm} 0) scale({berthCm /
      (BOAT.lengthCm * GAP)})"
    data-testid="stowed-boat"
  >
    <title>{name}, on board</title>
    <path class="boat" d={outlineOf(BOAT)} /><path class="thwarts" d={thwartsOf(BOAT)} />
  </g>
{/each}

<style>
  .boat {
    fill: #8a6a42;
    stroke: #f6efdc;
    stroke-width: 0.5;
  }

  .thwarts {
    stroke: #f6efdc;
    stroke-width: 0.45;
  }
</style>
