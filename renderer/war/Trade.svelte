<script lang="ts">
  import type { ForceView, RouteView, WarRecord } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { counted, shortDay, when } from '../words.ts';
  import ForcePicker from './ForcePicker.svelte';
  import Latest from './Latest.svelte';
  import { escortsFor } from './sending.ts';
  import { tons } from './wording.ts';

  const { record }: { record: WarRecord } = $props();

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const { routes, convoy, takenT, lostT, harmedT } = $derived(view.war);

  function stateOf(route: RouteView): string {
    const port = view.ports.find(({ id }) => id === route.port)?.name ?? '';
    if (route.closed) return 'Stopped by a neutral’s closed ports or mines';
    if (route.convoy) return `A convoy of ${route.convoy.ships} is at sea`;
    if (route.nextSailing === null) return `From ${port}`;
    return route.nextSailing <= view.now
      ? `A convoy waits at ${port} for its escort`
      : `Next convoy from ${port}, ${when(route.nextSailing, view.now)}`;
  }

  function days(count: number): string {
    return count === 0 ? '–' : counted(count, 'day');
  }
</script>

<section class="card stack" aria-labelledby="war-trade">
  <h3 class="heading" id="war-trade">Trade and convoys <RuleLink rule="WAR-3" /></h3>
  <p>We have sunk or taken <b>{tons(takenT)}</b>, and lost <b>{tons(lostT)}</b>.</p>
  <p class="aside">
    {#if convoy}
      Our trade sails in convoy. An escort guards its route, and runs itself until given other
      orders.
    {:else}
      Warships on a trade route stop it, unless its owner has as much strength there. Convoy begins
      once
      {tons(record.convoyAfterTons)} are lost or kept in port in a month; we stand at {tons(
        harmedT,
      )}.
    {/if}
    {#if routes.some(({ own, convoyed }) => !own && convoyed)}The enemy’s trade is in convoy.{/if}
  </p>
  <ul>
    {#each routes.filter(({ own }) => own) as route (route.id)}
      {const escort = $derived(view.forces.find(({ id }) => id === route.escortId))}
      <li>
        <p>{route.name} <span class="aside">{stateOf(route)}</span></p>
        {#if escort}
          <p class="row">
            <span class="escort">Escort: {escort.name}</span>
            <button
              class="button small"
              disabled={!sitting.free}
              aria-label="Release {escort.name}"
              onclick={() => sitting.order({ kind: 'leave convoy', forceId: escort.id })}
            >
              Release
            </button>
          </p>
        {:else if convoy && !route.closed}
          <ForcePicker
            forces={escortsFor(view, route)}
            label="Force to escort the {route.name}"
            verb="Assign"
            onchoose={({ id }: ForceView) =>
              sitting.order({ kind: 'convoy', forceId: id, routeId: route.id })}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#if record.weeks.length > 0}
    <Latest items={record.weeks} noun="week">
      {#snippet head()}
        <th>Week to</th><th class="figure">Shipping lost</th>
        <th class="figure">Our routes stopped</th><th class="figure">His routes stopped</th>
      {/snippet}
      {#snippet row(week: WarRecord['weeks'][number])}
        <th scope="row">{shortDay(week.at)}</th>
        <td class="figure">{week.lostT === 0 ? '–' : tons(week.lostT)}</td>
        <td class="figure">{days(week.ownStoppedDays)}</td>
        <td class="figure">{days(week.enemyStoppedDays)}</td>
      {/snippet}
    </Latest>
  {/if}
</section>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
    padding: 5px 8px;
    border-top: 1px solid var(--line);
  }

  li:last-child {
    border-bottom: 1px solid var(--line);
  }

  li .aside {
    margin-left: 6px;
  }

  .escort {
    color: var(--own);
    font-weight: 600;
  }
</style>
