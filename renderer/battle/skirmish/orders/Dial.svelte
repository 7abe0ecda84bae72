<script lang="ts">
  import { getOrders } from '../../orders/orders.svelte.ts';
  import WindOnDial from '../../sailing/wind/WindOnDial.svelte';
  import { getTable } from '../../table.svelte.ts';
  import { POINT_DEG } from '../plan/points-of-sail.ts';
  import { breezeAt } from '../record.ts';

  const table = getTable();
  const orders = getOrders();
</script>

<WindOnDial
  breeze={breezeAt(table.replay, table.playback.lastTurn)}
  toDeg={orders.courseStepDeg ? POINT_DEG / 2 : 0}
/>
