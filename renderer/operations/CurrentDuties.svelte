<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { counted } from '../words.ts';
  import { isIdle, operationsOf, routineOf } from './duties.ts';
  import ForceLine from './ForceLine.svelte';
  import OperationCard from './OperationCard.svelte';
  import { isInHand } from './wording.ts';

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const groups = $derived([
    { title: 'Routine duty', forces: routineOf(view) },
    { title: 'Waiting for orders', forces: view.forces.filter(isIdle) },
  ]);
  const own = $derived(view.forces.filter(({ pool, calling }) => pool === null && !calling));
  const handed = $derived(own.filter((force) => !isInHand(sitting.desk, force)).length);

  function handAll(toAdmiralty: boolean): void {
    void sitting.order({ kind: 'hand over all', toAdmiralty });
  }
</script>

<div class="card row command">
  <p>
    {#if handed === 0}
      You command every force. The admiralty will run any that you hand over.
    {:else if handed === own.length}
      The admiralty has every force.
    {:else}
      The admiralty has {counted(handed, 'force')}, and you have {own.length - handed}.
    {/if}
    <RuleLink rule="WAR-2" />
  </p>
  <button
    class="button small"
    disabled={!sitting.free || handed === own.length}
    onclick={() => handAll(true)}
  >
    Hand over all
  </button>
  <button
    class="button small"
    disabled={!sitting.free || handed === 0}
    onclick={() => handAll(false)}
  >
    {view.role.umpire ? 'Take all in hand' : 'Take back all'}
  </button>
</div>

<h2 class="eyebrow">Operations under way</h2>
{#each operationsOf(view) as current (current.operation.id)}
  <OperationCard {...current} />
{:else}
  <p class="prose">
    None. Send a force somewhere on the chart, and an operation begins, with its orders written for
    you.
  </p>
{/each}

{#each groups as { title, forces } (title)}
  {#if forces.length > 0}
    <h2 class="eyebrow">{title}</h2>
    <ul class="card" aria-label={title}>
      {#each forces as force (force.id)}<ForceLine {force} />{/each}
    </ul>
  {/if}
{/each}

<style>
  .command p {
    flex: 1;
  }

  h2 {
    margin-top: 10px;
  }

  ul {
    padding: 3px 12px;
  }
</style>
