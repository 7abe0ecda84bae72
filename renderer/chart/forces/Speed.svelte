<script lang="ts">
  import type { ForceView } from '../../../electron/api/types.ts';
  import { getPlotter } from '../plotter.svelte.ts';

  const { force }: { force: ForceView } = $props();

  const plotter = getPlotter();
  const speedKn = $derived(plotter.route?.speedKn ?? force.speedKn);
</script>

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
