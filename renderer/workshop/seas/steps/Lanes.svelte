<!-- @component The trade lanes, each from a port to another or to the way out. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Sea } from '../../../../electron/api/types.ts';
  import { getEasel } from '../easel.svelte.ts';

  const easel = getEasel();
  const { limits } = easel.terms;
  const { ports, lanes, gate } = $derived(easel.sea);
  const [first, second] = $derived(ports);

  function change(index: number, changes: Partial<Sea['lanes'][number]>, gesture?: string): void {
    const changed = lanes.map((lane, place) => (place === index ? { ...lane, ...changes } : lane));
    easel.set({ lanes: changed }, gesture);
  }

  function add(): void {
    if (first && second)
      easel.set({ lanes: [...lanes, { name: '', from: first.id, to: second.id }] });
  }
</script>

<h3 class="eyebrow">Trade lanes</h3>
<p class="aside">
  In a war, a lane belongs to the side that holds its first port. A side with none is given some.
</p>
{#each lanes as lane, index (index)}
  <div class="lane" role="group" aria-label="Lane {index + 1}">
    <select
      class="field"
      aria-label="From"
      value={lane.from}
      onchange={({ currentTarget }) => change(index, { from: currentTarget.value })}
    >
      {#each ports as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    <select
      class="field"
      aria-label="To"
      value={lane.to ?? ''}
      onchange={({ currentTarget }) => change(index, { to: currentTarget.value || null })}
    >
      {#each ports as { id, name } (id)}<option value={id}>to {name}</option>{/each}
      {#if gate}<option value="">to {gate.name}</option>{/if}
    </select>
    <button
      class="button small"
      aria-label="Remove this lane"
      onclick={() => easel.set({ lanes: lanes.toSpliced(index, 1) })}
    >
      <X size={13} aria-hidden="true" />
    </button>
    <input
      class="field"
      aria-label="Its name"
      placeholder="{ports.find(({ id }) => id === lane.from)?.name} trade"
      maxlength={limits.nameCharacters}
      value={lane.name}
      oninput={({ currentTarget }) => change(index, { name: currentTarget.value }, `lane ${index}`)}
    />
  </div>
{/each}
<p>
  <button class="button small" disabled={!second || lanes.length >= limits.lanes} onclick={add}>
    Add a lane
  </button>
  {#if !second}<span class="aside">once there are two ports</span>{/if}
</p>

<style>
  .lane {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: 4px;
  }

  input {
    grid-column: span 2;
  }
</style>
