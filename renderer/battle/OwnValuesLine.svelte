<!-- @component Marks the game values that the player has overruled, so that none passes for the rules' own. -->
<script lang="ts">
  import type { ReplayShip } from '../../electron/api/types.ts';

  const { ship }: { ship: ReplayShip } = $props();
</script>

{#if ship.overruled}<p><b>Your own values:</b> {ship.overruled.join('; ')}.</p>{/if}

<style>
  p {
    padding-left: 6px;
    border-left: 3px solid var(--brass);
    font-size: 0.92em;
  }

  b {
    font-weight: 600;
  }
</style>
