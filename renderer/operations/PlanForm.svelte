<!-- @component One operation for the enemy: who, what, where and when. -->
<script lang="ts">
  import type { EnemyPlan, EnemyTask, ListedForce } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { placesOf, portName, readPlaces, squareAt } from '../chart/places.ts';
  import { when } from '../words.ts';
  import { Drafting } from './drafting.svelte.ts';
  import { ENEMY_TASKS, spell } from './wording.ts';

  const { forces }: { forces: ListedForce[] } = $props();

  const NOTICES_HOURS = [0, 6, 12, 18, 24, 36, 48, 72, 96, 120, 168, 240, 336, 504, 720];

  const sitting = getSitting();
  const drafting = Drafting.of(sitting);
  const { view } = $derived(sitting.desk);
  const force = $derived(forces.find(({ id }) => id === drafting.plan?.forceId));
  let unread = $state<string | null>(null);

  function choose(forceId: string): void {
    const chosen = forces.find(({ id }) => id === forceId);
    if (chosen) drafting.giveTo(chosen);
  }

  function readRoute(plan: EnemyPlan, text: string): void {
    const read = readPlaces(text, placesOf(sitting.drawing, view));
    unread = typeof read === 'string' ? read : null;
    if (typeof read !== 'string') plan.waypoints = read.map(({ position }) => position);
  }
</script>

{#if drafting.plan && force}
  {const plan = $derived(drafting.plan)}
  {const reckoned = $derived(drafting.reckoned)}
  <div class="fields">
    <label class="labelled wide">
      Name <input class="field" required maxlength="80" bind:value={drafting.plan.name} />
    </label>
    <label class="labelled wide">
      His force
      <select class="field" bind:value={() => plan.forceId, choose}>
        {#each forces as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <p class="aside wide">At the outset: {force.ships}, at {portName(view, force.port)}.</p>
    <label class="labelled">
      Task
      <select
        class="field"
        bind:value={() => plan.task, (task: EnemyTask) => drafting.setTask(task)}
      >
        {#each force.tasks as task (task)}<option value={task}>
            {ENEMY_TASKS[view.words.voice][task].label}
          </option>{/each}
      </select>
    </label>
    {#if view.has.engines}
      <label class="labelled">
        Speed (knots)
        <input
          class="field"
          type="number"
          required
          min="1"
          max={force.bestSpeedKn}
          bind:value={drafting.plan.speedKn}
        />
      </label>
    {/if}
    {#if plan.task === 'bombard'}
      <label class="labelled wide">
        Your port
        <select class="field" required bind:value={drafting.plan.port}>
          {#each view.ports.filter(({ holder }) => holder === 'own') as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
        </select>
      </label>
    {/if}
    <label class="labelled wide">
      Route: click the chart, or type squares and ports
      <input
        class="field"
        placeholder="F7 E8"
        value={plan.waypoints.map((each) => squareAt(sitting.drawing, each)).join(' ')}
        onchange={({ currentTarget }) => readRoute(plan, currentTarget.value)}
        onkeydown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          readRoute(plan, event.currentTarget.value);
        }}
      />
    </label>
    <p class="aside wide" role="status">
      {#if unread !== null}
        <span class="warning">There is no “{unread}” on the chart.</span>
      {:else if typeof reckoned === 'string'}
        <span class="warning">{reckoned}</span>
      {:else}
        {ENEMY_TASKS[view.words.voice][plan.task].hint}
        {#if reckoned && plan.speedKn > 0}
          {reckoned.nm} nm there and back{view.has.engines
            ? `, about ${spell((60 * reckoned.nm) / plan.speedKn)}`
            : ''}.
        {/if}
      {/if}
      {#if plan.waypoints.length > 0}
        <button class="link" type="button" onclick={() => plan.waypoints.pop()}>
          Remove the last waypoint
        </button>
      {/if}
    </p>
    <label class="labelled wide">
      To sail
      <select class="field" bind:value={drafting.plan.sailsInHours}>
        {#each NOTICES_HOURS as hours (hours)}
          <option value={hours}>
            {hours === 0
              ? 'As soon as he can'
              : `In ${spell(hours * 60)} (${when(view.now + hours * 60, view.now)})`}
          </option>
        {/each}
      </select>
    </label>
    <label class="labelled wide">
      Written orders
      <textarea class="field" rows="2" maxlength="4000" bind:value={drafting.plan.orders}
      ></textarea>
    </label>
  </div>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 5px 8px;
  }

  .wide {
    grid-column: 1 / -1;
  }

  textarea {
    resize: vertical;
  }
</style>
