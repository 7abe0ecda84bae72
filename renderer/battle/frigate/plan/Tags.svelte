<!-- @component What the next move risks, what the last did, and whom the programme has marked. -->
<script lang="ts">
  import { getOrders } from '../../orders/orders.svelte.ts';
  import Tag from '../../plan/Tag.svelte';
  import { berthed } from '../../plan/tags.ts';
  import type { Picture } from '../../rules.ts';
  import { getTable } from '../../table.svelte.ts';
  import { aids } from '../../sailing/aids.svelte.ts';
  import { programmesAt } from '../orders/foresight.ts';
  import { boatLengthPx, boatsAt } from './boats.ts';
  import { conningOf } from './conning.ts';
  import type { Gunfire } from './gunfire.ts';
  import Marked from './Marked.svelte';
  import { fireTags, foresightTags, standingTags } from './tags.ts';

  const { picture, gunfire }: { picture: Picture; gunfire: Gunfire[] } = $props();

  const table = getTable();
  const orders = getOrders();
  const { replay, playback } = $derived(table);
  const { plots, turn, camera, lettered } = $derived(picture);
  const conning = $derived(conningOf(table, orders, picture));
  const boats = $derived.by(() => {
    const half = boatLengthPx(replay, camera) / 2;
    return boatsAt(replay, playback.time, camera).map(({ at }) => ({
      ...at,
      halfWidth: half,
      halfHeight: half,
    }));
  });
  const tags = $derived(
    berthed(
      [
        ...(conning ? foresightTags(conning, replay, picture) : []),
        ...(aids.shown ? standingTags(replay, playback.time, picture) : []),
        ...(aids.shown && playback.time === turn ? fireTags(gunfire) : []),
      ],
      { ...picture, lettered: [...lettered, ...boats, ...(conning?.helm ?? [])] },
    ),
  );
</script>

{#each aids.shown ? programmesAt(orders, replay, turn) : [] as { side, target } (side)}
  {const plot = $derived(plots[target])}
  {#if plot?.sight === 'seen'}<Marked at={plot.at} radius={plot.lengthPx * 0.62 + 3} />{/if}
{/each}
{#each tags as tag, order (order)}<Tag {...tag} />{/each}
