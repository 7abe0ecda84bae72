<!-- @component On a record card: a ship's boats, and her figures with a box for wounded and one for out. -->
<script lang="ts">
  import type { Piece } from '../../../electron/api/types.ts';
  import { capital, particulars } from '../../words.ts';
  import TickBoxes from './TickBoxes.svelte';

  const { company }: { company: NonNullable<Piece['company']> } = $props();

  const HURTS = { fit: 0, wounded: 1, down: 2, killed: 2, drowned: 2 };
  const legend = (box: number): string => (box === 0 ? 'W' : 'Out');
</script>

{#each company.boats as { place, name, oars, seats, points, guns, state, manned } (place)}
  <p>
    <strong>{capital(name.slice(name.lastIndexOf('’s ') + 3))}</strong>
    <span class="what">
      {particulars(
        `${oars} oars`,
        `${seats} seats`,
        `${points} points`,
        guns[0]?.type ?? false,
        state === 'away' && `away with ${manned}`,
        state === 'sunk' && state,
      )}
    </span>
  </p>
{/each}
<ul>
  {#each company.figures as { name, role, arm, health }, index (index)}
    <li>
      <TickBoxes track={{ name, boxes: 2, ticked: HURTS[health], legend }} />
      <span>{name} <span class="what">{role}{arm === 'cutlass' ? '' : `, ${arm}`}</span></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1px 6px;
  }

  li {
    display: grid;
    grid-template-columns: 28px minmax(0, 1fr);
    align-items: start;
    gap: 4px;
    line-height: 14px;
  }

  strong {
    font-weight: 600;
  }

  .what {
    color: var(--muted);
    font-size: 9px;
  }
</style>
