<script lang="ts">
  import WindOnDial from '../../sailing/wind/WindOnDial.svelte';
  import { getTable } from '../../table.svelte.ts';
  import { breezeAt } from '../record.ts';
  import { POINTS_OF_SAIL } from './foresight.ts';

  const table = getTable();
</script>

<WindOnDial
  breeze={breezeAt(table.replay, table.playback.lastTurn)}
  toDeg={POINTS_OF_SAIL['head to wind'].toDeg}
/>
