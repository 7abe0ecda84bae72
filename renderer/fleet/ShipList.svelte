<!-- @component The same forces in figures, for comparing ships. -->
<script lang="ts">
  import Meter from '../chart/forces/Meter.svelte';
  import { gunsLost } from '../chart/forces/wording.ts';
  import { capital, particulars } from '../words.ts';
  import { getBoard } from './board.svelte.ts';
  import OwnValues from './OwnValues.svelte';
  import { businessOf, hullPctOf, riggingPctOf, stationsOf } from './wording.ts';

  const board = getBoard();
  const { desk } = $derived(board.sitting);
  const { words, has } = $derived(desk.view);
  const figures = $derived([
    ...(has.engines ? [] : ['Rigging']),
    'Knots',
    'Guns',
    capital(words.shell),
    ...(has.torpedoes ? ['Torpedoes'] : []),
    'Casualties',
  ]);
</script>

<table class="ruled card">
  <thead>
    <tr>
      <th>Ship</th>
      <th>Class</th>
      <th>{capital(words.fuel)}</th>
      <th>Hull</th>
      {#each figures as title (title)}
        <th class="figure">{title}</th>
      {/each}
      <th>Crew</th>
    </tr>
  </thead>
  {#each stationsOf(desk.view) as { title, forces } (title)}
    {#each forces as force (force.id)}
      <tbody>
        <tr class="force">
          <th colspan={figures.length + 5} scope="rowgroup">
            <button class="heading" onclick={() => board.chooseForce(force.id)}>
              {force.name}
            </button>
            <span class="aside">{particulars(title, businessOf(desk, force).text)}</span>
          </th>
        </tr>
        {#each force.ships as ship (ship.id)}
          {const lost = $derived(gunsLost(ship.condition))}
          {const values = $derived(board.ownValuesOf(ship.id))}
          <tr class={{ chosen: board.shipIds.includes(ship.id) }}>
            <th scope="row">
              <button
                class="ship"
                aria-pressed={board.shipIds.includes(ship.id)}
                onclick={({ shiftKey }) =>
                  shiftKey ? board.toggleShip(ship.id) : board.chooseShip(ship.id)}
              >
                {ship.name}
              </button>
            </th>
            <td class="aside" title={ship.type}>{ship.className}</td>
            <td><Meter pct={ship.coalPct} what={capital(words.fuel)} /></td>
            <td><Meter pct={hullPctOf(ship)} what="Hull" /></td>
            {#if !has.engines}<td class={['figure', ship.condition.mastsLost && 'warning']}>
                {riggingPctOf(ship)}%
              </td>{/if}
            <td class={['figure', ship.needsDock && ship.condition.engineDamage > 0 && 'warning']}>
              {ship.bestSpeedKn}
            </td>
            <td class={['figure', lost > 0 && 'warning']}>
              {lost > 0 ? `${ship.guns - lost} of ${ship.guns}` : ship.guns || '–'}
            </td>
            <td class="figure">{ship.guns > 0 ? `${ship.shellPct}%` : '–'}</td>
            {#if has.torpedoes}<td class="figure">{ship.torpedoes || '–'}</td>{/if}
            <td class="figure">{ship.condition.casualties || '–'}</td>
            <td>{capital(board.list?.sheets[ship.id]?.crew ?? '')}</td>
          </tr>
          {#if values.length > 0}
            <tr class="own">
              <td></td>
              <td colspan={figures.length + 4}><OwnValues name={ship.name} {values} /></td>
            </tr>
          {/if}
        {/each}
      </tbody>
    {/each}
  {/each}
</table>

<style>
  .ruled :is(th, td) {
    padding: 1px 6px;
  }

  .ruled thead th {
    position: sticky;
    z-index: 1;
    top: -8px;
    padding-block: 5px;
    background: var(--card);
  }

  .ruled .force th {
    padding-top: 5px;
    background: var(--well);
  }

  button {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  .heading {
    margin-right: 8px;
    font-size: 16px;
  }

  .chosen {
    background: var(--sea);
  }

  .figure {
    white-space: nowrap;
  }

  .own td {
    border-top: 0;
  }
</style>
