<script lang="ts">
  import type { ForceView } from '../../../electron/api/types.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import Canvas from '../wind/Canvas.svelte';

  const { force }: { force: ForceView } = $props();

  const plotter = getPlotter();
  const speedKn = $derived(plotter.route?.speedKn ?? force.speedKn);
</script>

{#if force.way}
  <Canvas way={force.way} {speedKn} />
{:else}
  <label>
    <span class="aside">Speed</span>
    <input
      type="range"
      min="1"
      max={Math.max(1, Math.floor(force.bestSpeedKn))}
      value={speedKn}
      oninput={(event) => plotter.setSpeed(event.currentTarget.valueAsNumber)}
    />
    <span class="knots" aria-hidden="true">{speedKn} kn</span>
  </label>
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: 38px minmax(0, 1fr) 38px;
    align-items: center;
    gap: 8px;
  }

  .knots {
    font-weight: 600;
    text-align: right;
    white-space: nowrap;
  }
</style>
