<!-- @component A file that holds one battle or a series: its own page, its papers, and the battle itself. -->
<script lang="ts">
  import type { Address } from '../address.ts';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import { setSitting, type Sitting } from '../campaign/sitting.svelte.ts';
  import RuleDialog from '../dialogs/RuleDialog.svelte';
  import DiaryScreen from '../diary/DiaryScreen.svelte';
  import { mishaps } from '../mishaps/mishaps.svelte.ts';
  import TablesScreen from '../tables/TablesScreen.svelte';
  import Cover from './Cover.svelte';
  import RoomPage from './RoomPage.svelte';
  import SeriesScreen from './series/SeriesScreen.svelte';

  const props: { sitting: Sitting; address: Address } = $props();

  // svelte-ignore state_referenced_locally
  const sitting = setSitting(props.sitting);
  $effect(() => mishaps.seated(sitting));
</script>

<svelte:head><title>{sitting.desk.name} · Dogger</title></svelte:head>

{#if sitting.battleId !== null}
  <BattleScreen battleId={sitting.battleId} onclose={() => (sitting.battleId = null)} />
{:else if props.address.tab === 'tables'}
  <RoomPage><TablesScreen /></RoomPage>
{:else if props.address.tab === 'diary'}
  <RoomPage><DiaryScreen /></RoomPage>
{:else if sitting.desk.view.room?.series}
  <SeriesScreen />
{:else}
  <Cover />
{/if}

{#if sitting.ruleId && sitting.battleId === null}
  <RuleDialog
    sets={sitting.rules}
    ruleId={sitting.ruleId}
    onclose={() => (sitting.ruleId = null)}
  />
{/if}
