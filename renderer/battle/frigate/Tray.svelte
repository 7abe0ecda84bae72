<!-- @component Under the plan: the programme's target and its reason, or else who has the weather gage. -->
<script lang="ts">
  import ProseText from '../../log/ProseText.svelte';
  import RuleLink from '../../tables/RuleLink.svelte';
  import { getOrders } from '../orders/orders.svelte.ts';
  import Markings from '../sailing/Markings.svelte';
  import { getTable } from '../table.svelte.ts';
  import { batteryLine, gageLine, programmeLine, reasonLine } from './log/situation.ts';
  import { programmesAt } from './orders/foresight.ts';
  import { inshoreAt } from './record.ts';

  const table = getTable();
  const orders = getOrders();
  const { replay, playback, careers, standings } = $derived(table);
  const programmes = $derived(programmesAt(orders, replay, playback.turn));
  const batteries = $derived(inshoreAt(replay, playback.turn)?.batteries ?? []);
</script>

<section aria-label="The situation">
  <div>
    {#each programmes as programme (programme.side)}
      <p data-testid="programme">
        <b><ProseText prose={programmeLine(replay, programme)} /></b>
        <ProseText prose={reasonLine(replay, programme)} />
        {#each batteries.filter(({ drawn }) => drawn) as battery (battery.side)}
          <ProseText prose={batteryLine(replay, battery)} />
        {/each}
      </p>
      <RuleLink rule="GPT-8" />
    {:else}
      <p><ProseText prose={gageLine(replay, careers, standings, playback.turn)} /></p>
    {/each}
  </div>
  <Markings />
</section>

<style>
  section,
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  section {
    justify-content: space-between;
    min-height: 38px;
    padding: 1px 4px 1px 14px;
    border-top: 1px solid var(--line);
  }

  p {
    font: clamp(15px, 1.7vh, 18px) / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }

  b {
    color: var(--enemy);
    font-weight: 650;
  }
</style>
