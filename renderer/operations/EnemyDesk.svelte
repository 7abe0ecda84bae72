<!-- @component FOR-6: the player writes an operation for the enemy, or several for the dice. -->
<script lang="ts">
  import type { ListedForce } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { Drafting, MOST_PLANS } from './drafting.svelte.ts';
  import PlanChart from './PlanChart.svelte';
  import PlanForm from './PlanForm.svelte';

  const { forces, onleave }: { forces: ListedForce[]; onleave: () => void } = $props();

  const sitting = getSitting();
  const drafting = Drafting.of(sitting);
  const faces = $derived(drafting.plans.length + Number(drafting.blank));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void drafting.seal();
  }

  function addAnother(): void {
    const force = forces.find(({ id }) => id === drafting.plan?.forceId);
    if (force) drafting.add(force);
  }

  $effect(() => drafting.keep());
</script>

<div class="desk">
  <form class="stack" aria-label="Orders for the enemy" onsubmit={submit}>
    <div class="row ends">
      <h2 class="eyebrow">Orders for the enemy</h2>
      <button class="link" type="button" onclick={onleave}>Put them aside</button>
    </div>
    <div class="row" role="group" aria-label="The operations to choose from">
      {#each drafting.plans as { name }, index (index)}
        <button
          class="button small plan"
          type="button"
          aria-pressed={index === drafting.index}
          onclick={() => (drafting.index = index)}
        >
          <span>{name.trim() || 'Unnamed'}</span>
        </button>
      {/each}
      {#if drafting.plans.length < MOST_PLANS}
        <button class="link" type="button" onclick={addAnother}>Add another for the dice</button>
      {/if}
    </div>
    {#key drafting.index}<div class="card"><PlanForm {forces} /></div>{/key}
    <label>
      <input type="checkbox" bind:checked={drafting.blank} />
      Or none of these: he may do nothing of the kind
    </label>
    <div class="row ends">
      <button class="button primary" disabled={!sitting.free}>
        {faces > 1 ? `Roll 1d${faces} in secret, and seal` : 'Seal the orders'}
      </button>
      <button class="link" type="button" onclick={() => drafting.remove()}>Discard this one</button>
    </div>
  </form>
  <PlanChart {forces} />
</div>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(400px, 28%, 520px) minmax(0, 1fr);
  }

  form {
    overflow-y: auto;
    padding: 12px 16px;
    border-right: 1px solid var(--line);
    scrollbar-width: thin;
  }

  .ends {
    justify-content: space-between;
  }

  .link {
    min-height: 24px;
  }

  .plan span {
    overflow: hidden;
    max-width: 130px;
    text-overflow: ellipsis;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
  }
</style>
