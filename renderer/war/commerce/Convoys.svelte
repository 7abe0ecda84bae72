<!-- @component TRD-1, TRD-2: the side's convoys, and its timetable. -->
<script lang="ts">
  import type { CommerceView, TradeView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { portName } from '../../chart/places.ts';
  import { employmentOf } from '../../operations/wording.ts';
  import RuleLink from '../../tables/RuleLink.svelte';
  import { counted, particulars, shortDay } from '../../words.ts';
  import { lookAt } from '../looking.svelte.ts';
  import ConvoyOrders from './ConvoyOrders.svelte';
  import { sailIn } from './wording.ts';

  const { commerce }: { commerce: CommerceView } = $props();

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const ours = $derived(commerce.trades.filter(({ own }) => own));
  const theirs = $derived(commerce.trades.filter(({ own }) => !own));
  const isGrain = $derived(ours.every(({ grain }) => grain));

  function portsOf({ from, stages }: TradeView): string {
    return [from, ...stages.map(({ to }) => to)].map((port) => portName(view, port)).join(' – ');
  }
</script>

<section class="card stack" aria-labelledby="war-convoys">
  <h3 class="heading" id="war-convoys">
    {isGrain ? 'The grain ships' : 'Convoys'}
    <RuleLink rule={isGrain ? 'TRD-2' : 'TRD-1'} />
  </h3>
  {#if commerce.sailings.length === 0}
    <p class="aside">None is gathering or at sea just now.</p>
  {/if}
  <ul class="stack">
    {#each commerce.sailings as sailing (sailing.forceId)}
      {const force = $derived(view.forces.find(({ id }) => id === sailing.forceId))}
      {#if force}
        <li class="card stack" aria-label={force.name}>
          <div class="head">
            <h4 class={{ ship: force.lone }}>{force.name}</h4>
            <span class="aside">
              {particulars(
                `${sailIn(force)} sail`,
                force.port === null ? force.square : portName(view, force.port),
                employmentOf(sitting.desk, force),
              )}
            </span>
            {#if sailing.points > 0}
              <b title="At {portName(view, sailing.bound)}, if no sail and no more days are lost">
                +{sailing.points}
              </b>
            {/if}
            <button class="link" onclick={() => lookAt(sitting.id, force.position)}>Show</button>
          </div>
          <ConvoyOrders {force} />
        </li>
      {/if}
    {/each}
  </ul>
  <table class="ruled">
    <thead>
      <tr>
        <th>Trade</th><th>Next</th><th class="figure">Sail gathered</th>
        <th class="figure">Arrived</th><th class="figure">Lost</th>
      </tr>
    </thead>
    <tbody>
      {#each ours as trade (trade.id)}
        <tr>
          <th scope="row">
            {portsOf(trade)}
            <span class="aside">{trade.cargo}, every {counted(trade.everyDays, 'day')}</span>
          </th>
          <td>{trade.own?.nextGathering ? shortDay(trade.own.nextGathering) : 'In the spring'}</td>
          <td class="figure">{trade.own?.sailed}</td>
          <td class="figure">{trade.own?.arrived}</td>
          <td class="figure">{trade.own?.lost}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="aside">
    Left alone, each takes an idle force for its escort and sails by itself. Every day that you keep
    one waiting costs a little of its points. The enemy’s trade runs {theirs
      .map(portsOf)
      .join(', and ')}.
  </p>
</section>

<style>
  li {
    gap: 5px;
  }

  ul:empty {
    display: none;
  }

  .head {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }

  .head .aside {
    flex: 1;
  }

  h4 {
    margin: 0;
    font-size: 14px;
    font-weight: 600;
    white-space: nowrap;
  }

  th .aside {
    display: block;
  }
</style>
