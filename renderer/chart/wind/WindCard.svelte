<!-- @component The general wind and its forecast. Choosing an hour draws that hour's weather on the chart. -->
<script lang="ts">
  import type { WindChart } from '../../../electron/api/types.ts';
  import { arrowPath } from './arrows.ts';
  import { windInBrief } from './wording.ts';

  let { chart, hoursAhead = $bindable() }: { chart: WindChart; hoursAhead: number } = $props();
</script>

<div class="winds" role="group" aria-label="The wind, and its forecast">
  {#each chart.sheets as sheet (sheet.hoursAhead)}
    {const isNow = $derived(sheet.hoursAhead === 0)}
    <button
      aria-pressed={hoursAhead === sheet.hoursAhead}
      title={isNow
        ? 'The general wind, outside any calm or depression'
        : 'The forecast, which may be wrong'}
      onclick={() => (hoursAhead = sheet.hoursAhead)}
    >
      <svg viewBox="-13 -13 26 26" aria-hidden="true">
        <path transform="rotate({sheet.wind.fromDeg + 180})" d={arrowPath(sheet.wind.force)} />
      </svg>
      <span class="hour">{isNow ? 'Wind now' : `In ${sheet.hoursAhead} h`}</span>
      <strong>{windInBrief(sheet.wind)}</strong>
    </button>
  {/each}
</div>

<style>
  .winds {
    position: absolute;
    top: 14px;
    right: 14px;
    display: flex;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--card);
  }

  button {
    display: grid;
    justify-items: center;
    min-width: 50px;
    padding: 3px 5px;
    border: 0;
    background: none;
    color: inherit;
    font: 11px/1.25 var(--sans);
    cursor: pointer;
  }

  button + button {
    border-left: 1px solid var(--line);
  }

  button:focus-visible {
    outline-offset: -2px;
  }

  [aria-pressed='true'] {
    background: var(--well);
    box-shadow: inset 0 -2px var(--wind);
  }

  .hour {
    color: var(--muted);
    font-size: 10px;
  }

  svg {
    width: 24px;
    height: 24px;
    fill: none;
    stroke: var(--wind);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
</style>
