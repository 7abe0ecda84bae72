<script lang="ts">
  import TurnLines from '../../log/TurnLines.svelte';
  import { getTable } from '../../table.svelte.ts';
  import TurnPost from '../letters/TurnPost.svelte';
  import { turnOf } from '../record.ts';
  import { linesOf } from './lines.ts';
  import VolleyLine from './VolleyLine.svelte';

  const table = getTable();
  const { replay, side, now } = $derived(table);
  const { volleys } = $derived(turnOf(now));
</script>

<TurnLines lines={linesOf(replay, now)}>
  {#snippet news()}<TurnPost />{/snippet}
  {#each [true, false] as own (own)}
    {const fired = $derived(
      volleys.filter(({ ship }) => (replay.ships[ship]?.side === side) === own),
    )}
    {#if fired.length > 0}
      <div>
        <h3 class="eyebrow">{own ? 'Our fire' : 'Enemy fire'}</h3>
        {#each fired as volley, order (order)}<VolleyLine {volley} {own} />{/each}
      </div>
    {/if}
  {/each}
</TurnLines>
