<!-- @component SKM-3: along the coming move, a ring where she earns a 45° change, and a diamond where she makes one. -->
<script lang="ts">
  import type { SkirmishProspect } from '../../../../electron/api/types.ts';
  import { getTable } from '../../table.svelte.ts';
  import { headOf, shipStateAt } from '../record.ts';
  import { earnedAlong, type TableTop } from './table-top.ts';

  const { prospect, top }: { prospect: SkirmishProspect; top: TableTop } = $props();

  const table = getTable();
  const { replay, playback } = $derived(table);
  const runCm = $derived(shipStateAt(replay, prospect.ship, playback.lastTurn)?.runCm ?? 0);
  const earned = $derived(earnedAlong(prospect, runCm, headOf(replay).changeCm));
</script>

{#each earned.map((point) => top.at(point)) as { x, y }, order (order)}<circle
    cx={x}
    cy={y}
    r="3.5"
  />{/each}
{#each prospect.changes.map(({ position }) => top.at(position)) as { x, y }, order (order)}
  <path d="M{x} {y - 6}l6 6l-6 6l-6 -6Z" data-testid="turning-point" />
{/each}

<style>
  circle {
    fill: var(--card);
    stroke: var(--pencil);
    stroke-width: 1.8;
  }

  path {
    fill: var(--brass);
    stroke: #1b1608;
  }
</style>
