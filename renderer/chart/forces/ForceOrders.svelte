<script lang="ts">
  import { tick } from 'svelte';
  import type { ForceView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { keysOf, STANCES } from '../../choices.ts';
  import { getPlotter } from '../plotter.svelte.ts';

  const { force }: { force: ForceView } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { id: forceId, order, port, pool, silent, searchLine } = $derived(force);
  const touch = $derived(force.touches.find(({ parted }) => !parted));
  const isAbroad = $derived(
    sitting.desk.view.ports.some(({ id, holder }) => id === port && holder === 'neutral'),
  );
  const outfit = $derived(sitting.desk.view.tasks.outfits[forceId]);
  const stances = $derived(
    keysOf(STANCES).filter(
      (stance) => stance !== 'challenge' || sitting.desk.view.options.mistakenIdentity,
    ),
  );

  async function drawUp(): Promise<void> {
    plotter.beginAfresh();
    await tick();
    document.querySelector<HTMLElement>('[name=purpose]:checked')?.focus();
  }

  function give(kind: 'return' | 'stop'): void {
    plotter.drop();
    void sitting.order({ kind, forceId });
  }
</script>

<div class="stack">
  {#if outfit && outfit.mineRoom > 0}
    <p class="aside">Mines aboard: {outfit.mines} of {outfit.mineRoom}</p>
  {/if}
  {#if touch}
    <div class="row" role="group" aria-label="With the enemy in sight">
      {#each stances as stance (stance)}
        <button
          class="button small"
          title={STANCES[stance].means[sitting.desk.view.words.voice]}
          aria-pressed={touch.stance === stance}
          onclick={() => sitting.order({ kind: 'stance', forceId, stance })}
        >
          {STANCES[stance].label}
        </button>
      {/each}
    </div>
  {/if}
  <div class="row">
    {#if pool === null}
      <button class="button small" aria-keyshortcuts="P" onclick={drawUp}>
        New orders <kbd>P</kbd>
      </button>
    {/if}
    {#if forceId in sitting.desk.reckonings}
      <button class="button small" onclick={() => plotter.setSpeed(plotter.route?.speedKn ?? 1)}>
        {force.way ? (force.way.rows ? 'Stroke' : 'Canvas') : 'Speed'}
      </button>
    {/if}
    {#if port === null || isAbroad}
      <button class="button small" onclick={() => give('return')}>Return to port</button>
    {/if}
    {#if pool === null && !force.calling && order.kind !== 'stop'}
      <button class="button small" onclick={() => give('stop')}>
        {port === null
          ? { steam: 'Stop', sail: 'Heave to' }[sitting.desk.view.words.voice]
          : 'Stay in port'}
      </button>
    {/if}
  </div>
  {#if pool === null && !force.calling}
    <div class="row switches">
      {#if !sitting.desk.view.signals}
        <label title="A silent force cannot be overheard, and cannot report what it sees.">
          <input
            type="checkbox"
            bind:checked={
              () => silent, (on) => sitting.order({ kind: 'wireless', forceId, silent: on })
            }
          />
          Wireless silence
        </label>
      {/if}
      {#if force.ships.length > 1}
        <label title="Ships spread out in line abreast see further, and are seen further.">
          <input
            type="checkbox"
            bind:checked={
              () => searchLine,
              (on) => sitting.order({ kind: 'formation', forceId, searchLine: on })
            }
          />
          Search line
        </label>
      {/if}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 6px;
    margin-top: 7px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  .row {
    gap: 4px;
  }

  .switches {
    gap: 0 10px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
    font-size: 12px;
  }

  input {
    margin: 0;
  }
</style>
