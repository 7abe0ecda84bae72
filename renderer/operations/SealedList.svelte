<!-- @component The operations that the player has written for the enemy. -->
<script lang="ts">
  import type { EnemyPlan, ListedForce, SealedOrders } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { portName, squareAt } from '../chart/places.ts';
  import { clock, day, particulars } from '../words.ts';
  import { ENEMY_TASKS, UPSHOTS } from './wording.ts';

  const { sealed, forces }: { sealed: SealedOrders[]; forces: ListedForce[] } = $props();

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);

  function summaryOf(plan: EnemyPlan, written: number): string {
    const squares = new Set(plan.waypoints.map((each) => squareAt(sitting.drawing, each)));
    const sails = written + plan.sailsInHours * 60;
    return particulars(
      forces.find(({ id }) => id === plan.forceId)?.name ?? null,
      `${ENEMY_TASKS[view.words.voice][plan.task].label} ${portName(view, plan.port) || [...squares].join(', ')}`,
      `to sail ${day(sails)}, ${clock(sails)}`,
    );
  }
</script>

{#each sealed as { number, written, until, plans, blank, opened } (number)}
  {const faces = $derived(plans.length + Number(blank))}
  <article class="card stack" aria-label="Orders sealed on {day(written)}">
    <div>
      <h3 class="heading">Sealed on {day(written)}</h3>
      <p class="aside">
        {particulars(
          faces > 1 && `1d${faces}, rolled in secret`,
          view.now < until ? `in force until ${day(until)} at the latest` : 'no longer in force',
        )}
      </p>
    </div>
    <ol>
      {#each plans as plan, index (index)}
        <li>
          <span class="die">{index + 1}</span>
          <div>
            <strong>{plan.name}</strong>
            <p class="aside">{summaryOf(plan, written)}</p>
            {#if plan.orders}<p class="prose">{plan.orders}</p>{/if}
            {#if opened?.index === index}
              <p class="warning">
                This was the one. {opened.upshot ? UPSHOTS[opened.upshot] : 'He had yet to sail.'}
              </p>
            {/if}
          </div>
        </li>
      {/each}
      {#if blank}
        <li>
          <span class="die">{faces}</span>
          <div>
            None of these
            {#if opened?.index === null}<p class="warning">This was the one.</p>{/if}
          </div>
        </li>
      {/if}
    </ol>
    {#if !opened}
      <p class="aside">
        What came of it stays secret until the verdict, unless the reveal of an operation of yours
        shows you.
      </p>
    {/if}
  </article>
{/each}

<style>
  ol {
    display: grid;
    gap: 6px;
  }

  li {
    display: grid;
    grid-template-columns: 22px minmax(0, 1fr);
    gap: 8px;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  .prose {
    white-space: pre-wrap;
  }
</style>
