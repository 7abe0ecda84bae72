<!-- @component A choice of force, and the button that gives it a duty. -->
<script lang="ts">
  import type { ForceView } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { particulars } from '../words.ts';
  import { isShortOfCoal, leastCoalPctOf } from './sending.ts';

  interface Props {
    forces: ForceView[];
    /** What the force is for: "Force to escort the Bergen trade". */
    label: string;
    verb: string;
    onchoose: (force: ForceView) => unknown;
  }

  const { forces, label, verb, onchoose }: Props = $props();

  const sitting = getSitting();
  let chosenId = $state<string | null>(null);
  const chosen = $derived(forces.find(({ id }) => id === chosenId) ?? forces[0]);

  function describe(force: ForceView): string {
    const { name, strength, port, square, operation } = force;
    const where = sitting.desk.view.ports.find(({ id }) => id === port)?.name ?? square;
    return particulars(
      name,
      `strength ${Math.round(strength)}`,
      where,
      isShortOfCoal(force) && `only ${leastCoalPctOf(force)}% ${sitting.desk.view.words.fuel}`,
      operation !== null && 'on an operation',
    );
  }
</script>

{#if chosen}
  <div class="picker">
    <select class="field" aria-label={label} bind:value={() => chosen.id, (id) => (chosenId = id)}>
      {#each forces as force (force.id)}<option value={force.id}>{describe(force)}</option>{/each}
    </select>
    <button class="button small" disabled={!sitting.free} onclick={() => onchoose(chosen)}>
      {verb}
    </button>
  </div>
{/if}

<style>
  .picker {
    display: flex;
    gap: 6px;
    min-width: 0;
  }

  select {
    max-width: 360px;
    padding: 3px 6px;
    font-size: 12px;
    text-overflow: ellipsis;
  }
</style>
