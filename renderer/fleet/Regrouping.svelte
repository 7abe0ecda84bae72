<!-- @component FOR-1: what can be done with the chosen ships, for those who do not drag. -->
<script lang="ts">
  import type { ForceView } from '../../electron/api/types.ts';
  import { counted } from '../words.ts';
  import { getBoard } from './board.svelte.ts';

  const { force }: { force: ForceView } = $props();

  const board = getBoard();
  const { sitting } = board;
  const { chosen, company } = $derived(board);
  const whole = $derived(chosen.length === force.ships.length);
  const repairable = $derived(
    chosen.filter(({ id }) => board.list?.sheets[id]?.dockWorkMin).map(({ id }) => id),
  );
  const bound = $derived(
    sitting.desk.view.fleet.errands.some(
      ({ forceId, kind }) => forceId === force.id && kind === 'to dock',
    ),
  );
  const yards = $derived(board.list?.yards ?? []);
  let yard = $state('');

  function dock(): void {
    void sitting.order({
      kind: 'dock',
      forceId: force.id,
      shipIds: repairable,
      port: yard || null,
    });
  }
</script>

<div class="stack">
  {#if board.forceId === null && chosen.length > 1}
    <p class="aside">
      {counted(chosen.length, 'ship')} chosen: {chosen.map(({ name }) => name).join(', ')}
    </p>
  {/if}
  <div class="row" role="group" aria-label="Regroup">
    {#if board.canSplit}
      <button class="button small" aria-keyshortcuts="X" onclick={() => board.split()}>
        New force <kbd>X</kbd>
      </button>
    {/if}
    {#if chosen.length === 1 && chosen[0] !== force.ships[0]}
      <button class="button small" aria-keyshortcuts="G" onclick={() => board.hoistFlag()}>
        Make flagship <kbd>G</kbd>
      </button>
    {/if}
    {#each company as other, place (other.id)}
      <button
        class="button small"
        aria-keyshortcuts={place === 0 ? 'J' : undefined}
        onclick={() => board.moveTo(other)}
      >
        <span>{whole ? 'Merge into' : 'Join'} {other.name}</span>
        {#if place === 0}<kbd>J</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if repairable.length > 0 && yards.length > 0}
    <div class="row">
      <button class="button small" onclick={dock}>
        {bound ? 'Send instead to' : 'Send to dock at'}
      </button>
      <select class="field" aria-label="Dockyard" bind:value={yard}>
        <option value="">the quickest yard</option>
        {#each yards as { port, name } (port)}<option value={port}>{name}</option>{/each}
      </select>
    </div>
  {/if}
</div>

<style>
  select {
    padding-block: 3px;
    font-size: 12px;
  }

  .button {
    max-width: 100%;
  }

  .button span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .row:not(:has(*)) {
    display: none;
  }
</style>
