<script lang="ts">
  import TurnLines from '../../log/TurnLines.svelte';
  import { getTable } from '../../table.svelte.ts';
  import { headOf, hitsIn, shotsBy, turnOf } from '../record.ts';
  import ExchangeLine from './ExchangeLine.svelte';
  import { exchangesOf } from './fire.ts';
  import { linesOf } from './lines.ts';

  const table = getTable();
  const { replay, side, now, playback } = $derived(table);
  const { shots, smallArms } = $derived(turnOf(now));
  const { figures } = $derived(headOf(replay));
</script>

<TurnLines lines={linesOf(replay, now)} silent={shots.length + hitsIn(smallArms) === 0}>
  {#each [true, false] as own (own)}
    {const exchanges = $derived([
      ...exchangesOf(shotsBy(replay, own ? side : 1 - side, playback.turn)),
      ...exchangesOf(smallArms, 0)
        .filter((all) => hitsIn(all.shots) > 0)
        .flatMap((all) =>
          exchangesOf(
            all.shots.filter(({ figure }) => (figures[figure]?.side === side) === own),
            0,
          ),
        ),
    ])}
    {#if exchanges.length > 0}
      <div>
        <h3 class="eyebrow">{own ? 'Our fire' : 'Enemy fire'}</h3>
        {#each exchanges as exchange, order (order)}<ExchangeLine {exchange} {own} />{/each}
      </div>
    {/if}
  {/each}
</TurnLines>
