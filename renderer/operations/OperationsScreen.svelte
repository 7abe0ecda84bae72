<script lang="ts">
  import type { Output } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import CurrentDuties from './CurrentDuties.svelte';
  import { Drafting } from './drafting.svelte.ts';
  import EnemyDesk from './EnemyDesk.svelte';
  import FinishedList from './FinishedList.svelte';
  import SealedList from './SealedList.svelte';
  import StandingOrders from './StandingOrders.svelte';

  /** Longer than any sealed orders stay in force. */
  const DAYS_AT_A_TIME = 45;
  const PAGES = { current: 'Under way', finished: 'Finished', enemy: 'Written for the enemy' };

  const sitting = getSitting();
  const drafting = Drafting.of(sitting);
  const revision = $derived(sitting.desk.revision);
  let page = $state<keyof typeof PAGES>('current');
  let writing = $state(false);
  let days = $state(DAYS_AT_A_TIME);
  let papers = $state.raw<Output<'operations'> | null>(null);

  async function fetchPapers(wantedAt: string, wantedDays: number): Promise<void> {
    const found = await sitting.attempt(call('operations', { id: sitting.id, days: wantedDays }));
    if (found && wantedAt === revision && wantedDays === days) papers = found;
  }

  function write(): void {
    const first = papers?.enemyForces[0];
    if (first && drafting.plans.length === 0) drafting.add(first);
    writing = true;
  }

  $effect(() => {
    if (page !== 'current') void fetchPapers(revision, days);
  });
</script>

{#if writing && papers && drafting.plans.length > 0}
  <EnemyDesk forces={papers.enemyForces} onleave={() => (writing = false)} />
{:else}
  <div class="spread">
    <div class="stack">
      <div class="row" role="group" aria-label="Which operations">
        {#each Object.entries(PAGES) as [name, label], index (name)}
          <button
            class="button"
            aria-pressed={page === name}
            aria-keyshortcuts={String(index + 1)}
            onclick={() => (page = name as keyof typeof PAGES)}
          >
            <kbd aria-hidden="true">{index + 1}</kbd>
            {label}
          </button>
        {/each}
      </div>
      {#if sitting.desk.decision}
        <p class="card next">A decision is waiting on the chart. Orders can be given after it.</p>
      {/if}
      {#if page === 'current'}
        <CurrentDuties />
      {:else if !papers}
        <p class="aside" role="status">Looking through the log…</p>
      {:else}
        <h2 class="unseen">{PAGES[page]}</h2>
        {#if page === 'finished'}
          <FinishedList finished={papers.finished} />
        {:else}
          <div class="card stack">
            <p class="prose">
              Write an operation for the enemy, and he will carry it out if he can. Write several,
              and the dice choose one in secret: you will know what he might do, and not what he is
              doing.
              <RuleLink rule="FOR-6" />
            </p>
            <div class="row">
              <button class="button primary" disabled={!sitting.free} onclick={write}>
                {drafting.plans.length > 0 ? 'Go on writing' : 'Write for the enemy'}
              </button>
            </div>
          </div>
          <SealedList sealed={papers.sealed} forces={papers.enemyForces} />
        {/if}
        {#if papers.hasEarlier}
          <div class="row">
            <button class="button small" onclick={() => (days *= 2)}>
              Look back more than {days} days
            </button>
          </div>
        {/if}
      {/if}
    </div>
    <div class="stack"><StandingOrders /></div>
  </div>
{/if}
