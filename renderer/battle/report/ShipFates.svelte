<!-- @component Each ship that was seen, as the battle left her. The rules draw her line. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { ReportSides } from '../rules.ts';
  import { standingsAt } from '../standings.ts';
  import { careersOf, ownSideOf } from '../timeline.ts';
  import type { ShipAtEnd } from './ship-at-end.ts';
  import SideFates from './SideFates.svelte';

  const {
    sides,
    ownSide,
    isKnown,
    replay,
    ShipFate,
  }: ReportSides & { ShipFate: Component<ShipAtEnd> } = $props();
</script>

{#if replay}
  {const standings = $derived(standingsAt(replay, replay.turns.length - 1))}
  {const seen = $derived(
    careersOf(replay, ownSideOf(replay, ownSide)).filter(({ passages }) => passages.length > 0),
  )}
  <SideFates {sides} {ownSide}>
    {#snippet lines({ side, ships })}
      {#each seen.filter(({ ship }) => replay.sides[ship.side]?.side === side) as career, nth (career.place)}
        <ShipFate
          {replay}
          {career}
          standing={standings[career.place]}
          casualties={isKnown(side) ? ships[nth]?.casualties : undefined}
        />
      {/each}
    {/snippet}
  </SideFates>
{/if}
