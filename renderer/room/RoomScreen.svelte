<!-- @component A file that holds one battle: its cover, and the battle itself. -->
<script lang="ts">
  import type { Address } from '../address.ts';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import { setSitting, type Sitting } from '../campaign/sitting.svelte.ts';
  import Cover from './Cover.svelte';
  import RoomTables from './RoomTables.svelte';

  const props: { sitting: Sitting; address: Address } = $props();

  // svelte-ignore state_referenced_locally
  const sitting = setSitting(props.sitting);
</script>

<svelte:head><title>{sitting.desk.name} · Dogger</title></svelte:head>

{#if sitting.battleId !== null}
  <BattleScreen battleId={sitting.battleId} onclose={() => (sitting.battleId = null)} />
{:else if props.address.tab === 'tables'}
  <RoomTables />
{:else}
  <Cover />
{/if}
