<!-- @component The fire at one target. It opens to each shot, with its range, chance and dice. -->
<script lang="ts">
  import FireLine from '../../log/FireLine.svelte';
  import Rolls from '../../log/Rolls.svelte';
  import { getTable } from '../../table.svelte.ts';
  import { counted, nameOf } from '../../wording.ts';
  import { headOf, hitsIn, pieceOf } from '../record.ts';
  import { gunName, PARTS } from '../wording.ts';
  import { harmOf, rollsOf, whoOf, type Exchange, type Shot } from './fire.ts';

  const { exchange, own }: { exchange: Exchange; own: boolean } = $props();

  const table = getTable();
  const { replay } = $derived(table);
  const { ships, shots } = $derived(exchange);
  const { figures } = $derived(headOf(replay));
  const kinds = $derived([...new Set(shots.flatMap((shot) => ('gun' in shot ? shot.shot : [])))]);

  function firerOf(shot: Shot): string {
    if ('arm' in shot) return figures[shot.figure]?.name ?? '';
    const gun = gunName(pieceOf(replay, shot.ship)?.guns ?? [], shot.gun);
    return ships.length > 1 ? `${nameOf(replay, shot.ship)}, ${gun.toLowerCase()}` : gun;
  }

  function layingOf(shot: Shot): string {
    const mark = 'arm' in shot ? (figures[shot.mark]?.name ?? '') : `her ${PARTS[shot.section]}`;
    return `${shot.chancePct}% for ${counted(shot.points, 'point')} on ${mark}.`;
  }
</script>

<FireLine
  {own}
  who={whoOf(replay, exchange)}
  how={kinds.length === 1 ? `${shots.length} × ${kinds.join('')}` : counted(shots.length, 'shot')}
  hits={hitsIn(shots)}
>
  {#snippet harm()}{#if kinds.length > 0}<span class="harm">{harmOf(shots)}</span>{/if}{/snippet}
  {#each shots as shot, order (order)}
    <p><b>{firerOf(shot)}</b>: {layingOf(shot)}</p>
    <Rolls rolls={rollsOf(shot)} />
  {/each}
</FireLine>

<style>
  .harm {
    display: block;
    color: var(--enemy);
    font: 600 11px var(--sans);
  }

  p {
    padding: 5px 4px 0 14px;
    font-size: 11.5px;
    line-height: 1.35;
  }

  b {
    font-weight: 600;
  }
</style>
