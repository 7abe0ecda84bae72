<!-- @component A force as a whole: its name, its state, and whom it can join, escort or call on. -->
<script lang="ts">
  import type { ForceView } from '../../electron/api/types.ts';
  import { addressOf } from '../address.ts';
  import { situationOf } from '../chart/forces/wording.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import RulingButtons from '../role/hand/RulingButtons.svelte';
  import { getBoard } from './board.svelte.ts';
  import Naming from './Naming.svelte';
  import Regrouping from './Regrouping.svelte';
  import { businessOf, hullPctOf, riggingPctOf } from './wording.ts';

  const { force }: { force: ForceView } = $props();

  const board = getBoard();
  const plotter = getPlotter();
  const { sitting } = board;
  const { desk } = $derived(sitting);
  const forceId = $derived(force.id);
  const business = $derived(businessOf(desk, force));
  const commandable = $derived(board.commands(force));
  const adrift = $derived(force.port === null && force.bestSpeedKn === 0);
  const onErrand = $derived(desk.view.fleet.errands.some((errand) => errand.forceId === forceId));
  const others = $derived(
    board.forces
      .filter((other) => other.id !== forceId && other.pool === null && !other.calling)
      .map((other) => ({
        ...other,
        nm: Math.round(
          Math.hypot(other.position.x - force.position.x, other.position.y - force.position.y),
        ),
      }))
      .toSorted((a, b) => a.nm - b.nm),
  );
  let otherId = $state('');
  const limits = $derived(
    [
      {
        title: 'Slowest',
        unit: ' knots',
        of: ({ bestSpeedKn }: ForceView['ships'][number]) => bestSpeedKn,
      },
      {
        title: `Least ${desk.view.words.fuel}`,
        unit: '%',
        of: ({ coalPct }: ForceView['ships'][number]) => coalPct,
      },
      desk.view.has.engines
        ? {
            title: 'Least shell',
            unit: '%',
            of: ({ shellPct }: ForceView['ships'][number]) => shellPct,
          }
        : { title: 'Worst rigging', unit: '%', of: riggingPctOf },
      { title: 'Worst hull', unit: '%', of: hullPctOf },
    ].map(({ title, unit, of }) => {
      const least = Math.min(...force.ships.map(of));
      const worst = force.ships.filter((ship) => of(ship) === least);
      const who = worst.length < force.ships.length ? worst.map(({ name }) => name) : [];
      return { title, figure: `${least}${unit}`, who };
    }),
  );

  function withOther(): void {
    void sitting.order(
      adrift
        ? { kind: 'send help', forceId: otherId, helpedId: forceId }
        : { kind: 'escort', forceId, escortedId: otherId },
    );
  }
</script>

<div class="stack">
  <div class="title">
    <Naming
      label="Force’s name"
      name={force.name}
      aria-keyshortcuts="E"
      disabled={!commandable}
      rename={(name: string) =>
        sitting.reword(
          `name of ${forceId}`,
          name,
          { kind: 'rename force', forceId, name },
          'A force’s name',
        )}
    />
  </div>
  <p class="aside">{situationOf(desk, force)}</p>
  <p class={{ warning: business.urgent }}>{business.text}</p>
  <div class="row">
    <a class="button small" href={addressOf(sitting.id)} onclick={() => plotter.select(forceId)}>
      Give orders on the chart
    </a>
    {#if force.operation}
      <a class="button small" href={addressOf(sitting.id, 'operations')}>Its operation</a>
    {/if}
    {#if onErrand && commandable}
      <button class="button small" onclick={() => sitting.order({ kind: 'belay errand', forceId })}>
        Keep it for other work
      </button>
    {/if}
  </div>
  <table class="ruled">
    <tbody>
      {#each limits as { title, figure, who } (title)}
        <tr>
          <th scope="row" class="aside">{title}</th>
          <td class="figure">{figure}</td>
          <td class="ship">{who.join(', ')}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if commandable}
    <Regrouping {force} />
    {#if board.company.length === 0}
      <p class="aside">
        No other force is in company. To merge, bring two into one port or give them a rendezvous.
      </p>
    {/if}
    {#if others.length > 0}
      <div class="row">
        <button
          class="button small"
          disabled={!others.some(({ id }) => id === otherId)}
          onclick={withOther}
        >
          {adrift ? 'Send help from' : 'Escort'}
        </button>
        <select class="field" aria-label="Another force" bind:value={otherId}>
          <option value="">another force…</option>
          {#each others as { id, name, nm } (id)}<option value={id}>{name} ({nm} nm)</option>{/each}
        </select>
      </div>
    {/if}
  {/if}
  <RulingButtons deeds={['move', 'add']} subject={{ forceId }} />
</div>

<style>
  .title {
    font: 600 24px/1.2 var(--serif);
  }

  th,
  .figure {
    white-space: nowrap;
  }

  select {
    flex: 1;
    padding-block: 3px;
    font-size: 12px;
  }
</style>
