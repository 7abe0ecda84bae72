<!-- @component On a record card: where her guns stand. -->
<script lang="ts">
  import type { SkirmishShip } from '../../../electron/api/types.ts';
  import Deck from '../../battle/skirmish/deck/Deck.svelte';
  import { modelOf } from '../../battle/skirmish/deck/of-ship.ts';
  import { viewBoxOf } from '../../workshop/ships/picture.ts';

  const { ship, own }: { ship: SkirmishShip; own: boolean } = $props();
</script>

<svg viewBox={viewBoxOf(ship)} aria-hidden="true"><Deck model={modelOf(ship)} {own} bare /></svg>
