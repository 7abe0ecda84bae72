<!-- @component FOR-5: the ships to come, by date. -->
<script lang="ts">
  import { portName } from '../chart/places.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { shortDay } from '../words.ts';
  import { getBoard } from './board.svelte.ts';
  import Shelf from './Shelf.svelte';
  import ShipTile from './ShipTile.svelte';
  import { anachronismInWords, days } from './wording.ts';

  const board = getBoard();
  const { sitting } = board;
  const { view } = $derived(sitting.desk);
  const batches = $derived(view.fleet.reinforcements.toSorted((a, b) => a.due - b.due));
</script>

<div class="stack">
  <p class="aside">
    {batches.length > 0
      ? 'They arrive by themselves, with raw crews, and make their own way to their force. You may call any of them forward: it costs nothing but history.'
      : 'No more ships are to come.'}
    <RuleLink rule="FOR-5" />
  </p>
  {#each batches as { due, port, force, ships } (ships[0]?.id)}
    {const sheets = $derived(ships.flatMap(({ id }) => board.list?.sheets[id] ?? []))}
    {const warnings = $derived(sheets.flatMap((sheet) => anachronismInWords(sheet) ?? []))}
    <Shelf title={shortDay(due)}>
      {#snippet head()}
        <p class="aside">In {days(due - view.now)}, at {portName(view, port)}</p>
        {#if force !== ships[0]?.name}<p class="aside">For {force}</p>{/if}
      {/snippet}
      {#each sheets as { ship } (ship.id)}<ShipTile {ship} note={ship.type} />{/each}
      <div class="calling">
        <button
          class="button small"
          aria-label="Call forward {ships.map(({ name }) => name).join(', ')}"
          disabled={!sitting.free}
          onclick={() => sitting.order({ kind: 'call forward', shipId: ships[0]?.id ?? '' })}
        >
          Call forward
        </button>
        {#each warnings as warning (warning)}<p class="aside">{warning}</p>{/each}
      </div>
    </Shelf>
  {/each}
</div>

<style>
  .calling {
    display: grid;
    flex: 1;
    justify-items: end;
    gap: 2px;
    padding: 4px 8px;
    text-align: right;
  }

  .calling p {
    font-size: 11px;
  }
</style>
