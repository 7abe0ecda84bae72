<!-- @component WND-6: what the master expects of a route under sail, and a better one if he sees it. -->
<script lang="ts">
  import type { Reckoning, Sailing } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { counted, when } from '../../words.ts';
  import { squareAt } from '../places.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import GoingLine from './GoingLine.svelte';
  import { GOINGS, likelyInWords, totalsOf } from './wording.ts';

  const { reckoning, sailing }: { reckoning: Reckoning; sailing: Sailing } = $props();

  const SAMPLE = [
    { x: 2, y: 6 },
    { x: 28, y: 6 },
  ];

  const sitting = getSitting();
  const plotter = getPlotter();
  const { now } = $derived(sitting.desk.view);
  const { better } = $derived(sailing);
</script>

<p>
  Likely to take {likelyInWords(sailing, now)}.
  {#if sailing.held}<span class="warning">
      Weather-bound until about {when(reckoning.sails, now)}.
    </span>{/if}
</p>
<ul>
  {#each totalsOf(sailing) as { going, nm, hours } (going)}
    <li>
      <svg viewBox="0 0 30 12" aria-hidden="true"><GoingLine {going} line={SAMPLE} /></svg>
      <span>{GOINGS[going]}</span>
      <span class="aside">{nm} nm in {hours} h</span>
    </li>
  {/each}
</ul>
{#if sailing.stretches.some(({ seasonal }) => seasonal)}
  <p class="aside">Paler past the forecast, and timed by the usual winds.</p>
{/if}
{#if better}
  <button
    class="button small"
    onclick={() => plotter.insertWaypoint(better.before, better.waypoint)}
  >
    Go by way of {squareAt(sitting.drawing, better.waypoint)}, and save about {counted(
      better.savesHours,
      'hour',
    )}
  </button>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 30px minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
  }

  button {
    white-space: normal;
  }
</style>
