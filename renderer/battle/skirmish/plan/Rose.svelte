<script lang="ts">
  import WindRose from '../../sailing/wind/WindRose.svelte';
  import { getTable } from '../../table.svelte.ts';
  import { breezeAt } from '../record.ts';

  const table = getTable();
</script>

<WindRose breeze={breezeAt(table.replay, table.playback.time)} />
