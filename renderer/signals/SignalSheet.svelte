<script lang="ts">
  import type { Signal, WordedReport } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { capital, clock, compassPoint, day, duration, particulars } from '../words.ts';
  import Dispatches from './Dispatches.svelte';
  import Sureness from './Sureness.svelte';
  import { SURENESS } from './wording.ts';

  const { signal, current }: { signal: Signal; current: WordedReport | undefined } = $props();

  const sitting = getSitting();
  const { signals } = $derived(sitting.desk.view);
  const holder = $derived(sitting.desk.view.forces.find(({ id }) => id === current?.heldBy));
</script>

{#if signal.kind === 'received'}
  {const report = $derived(signal.report)}
  <div>
    <h2 class="heading">{report.title}</h2>
    <p>
      {particulars(
        report.channel === 'wireless'
          ? `In ${report.square}`
          : `${capital(report.whereabouts)} (${report.square})`,
        report.courseDeg !== null && `steering ${compassPoint(report.courseDeg)}`,
        `${clock(report.at)}, ${day(report.at)}`,
      )}
    </p>
    <p class="aside">
      {particulars(
        capital(report.origin),
        signal.at > report.at && `${duration(signal.at - report.at)} old when it came`,
        !current && 'no longer on the chart',
        current?.atSea === true && `by now anywhere within ${current.spreadNm} nm`,
      )}
    </p>
  </div>
  <p class="aside">
    <Sureness sureness={report.sureness} />
    <b>{SURENESS[report.sureness - 1]}.</b>
    {report.caution}
    <RuleLink rule="WAR-1" />
  </p>
  {#if signals}
    {#if current}<Dispatches report={current} />{/if}
  {:else if holder}
    <p class="warning">
      {holder.name} is keeping wireless silence, so no other force knows of this.
    </p>
  {/if}
{:else}
  <div>
    <h2 class="heading">Sent by {signal.force}</h2>
    <p>
      {particulars(
        signal.about,
        signal.from && `${signal.from.whereabouts} (${signal.from.square})`,
        `${clock(signal.at)}, ${day(signal.at)}`,
      )}
    </p>
  </div>
  <p class="aside">
    {#if signals}
      It went by flag or by hand, and the enemy learns nothing of it. <RuleLink rule="WIR-6" />
    {:else}
      The enemy may have overheard it, and so learnt the square and the time. Only the reveal will
      tell. <RuleLink rule="WIR-5" />
    {/if}
  </p>
{/if}

<style>
  h2 {
    font-size: 22px;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
