<script lang="ts">
  import type { Roll } from '../../../electron/api/types.ts';
  import Dice from '../../log/Dice.svelte';
  import { getConduct } from '../conduct.svelte.ts';
  import { shown } from './rolls.ts';
  import { getTable } from '../table.svelte.ts';

  const { rolls }: { rolls: Roll[] } = $props();

  const conduct = getConduct();
  const table = getTable();
</script>

<Dice
  rolls={rolls.map((roll) => shown(roll, table.replay.began))}
  addressOf={(place: number) => conduct.addressOf(rolls[place] ?? {})}
/>
