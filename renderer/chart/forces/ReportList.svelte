<script lang="ts">
  import { addressOf } from '../../address.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { interceptBy, isAfter } from '../../signals/chase.ts';
  import Sureness from '../../signals/Sureness.svelte';
  import { hasBeenTold, heldInWords } from '../../signals/held.ts';
  import { wanted } from '../../signals/wanted.svelte.ts';
  import { age, counted, particulars } from '../../words.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { gistOf } from './gist.ts';

  const NEWEST_LISTED = 3;

  const sitting = getSitting();
  const plotter = getPlotter();
  const { view, plot } = $derived(sitting.desk);
  const gists = $derived(gistOf(plot.reports));
  const signals = $derived(addressOf(sitting.id, 'signals'));

  function intercept(forceId: string, reportId: string): void {
    plotter.drop();
    void sitting.order(interceptBy(view, forceId, reportId));
  }
</script>

<h2 class="eyebrow">Enemy reported</h2>
{#each gists.slice(0, NEWEST_LISTED) as { report, others } (report.id)}
  {const { id, title, square, at, origin, atSea, sureness } = $derived(report)}
  {const force = $derived(plotter.canPlot && !plotter.force?.calling ? plotter.force : undefined)}
  <article class="card">
    <h3 class="heading">
      <a href={signals} title="Open it in Signals" onclick={() => (wanted.key = id)}>{title}</a>
      <Sureness {sureness} />
    </h3>
    <p class="aside">
      {particulars(
        square,
        age(view.now - at),
        origin,
        heldInWords(view, report),
        others.length > 0 && `${counted(others.length, 'more report')} nearby`,
      )}
    </p>
    {#if force && isAfter(force, report)}
      <p class="aside">{force.name} is after them.</p>
    {:else if force && atSea && hasBeenTold(report, force.id)}
      <button class="link" onclick={() => intercept(force.id, id)}>
        Send {force.name} after them
      </button>
    {/if}
  </article>
{:else}
  <p class="aside">No fresh word of the enemy. Reports will show here, and on the chart.</p>
{/each}
{#if gists.length > NEWEST_LISTED}
  <a class="link" href={signals}>All {counted(plot.reports.length, 'report')}, in Signals</a>
{/if}

<style>
  h3 {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 6px;
  }

  h3 a {
    color: var(--enemy);
    text-decoration: none;
  }

  h3 a:hover {
    text-decoration: underline;
  }

  .link {
    min-height: 24px;
    text-align: left;
  }
</style>
