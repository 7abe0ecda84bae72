<script lang="ts">
  import { addressOf, readAddress, type Address, type Tab } from '../address.ts';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import { noteSitting } from '../briefing/absence.ts';
  import ChartScreen from '../chart/ChartScreen.svelte';
  import { Plotter, setPlotter } from '../chart/plotter.svelte.ts';
  import Keys from '../dialogs/Keys.svelte';
  import RuleDialog from '../dialogs/RuleDialog.svelte';
  import DiaryScreen from '../diary/DiaryScreen.svelte';
  import DiceCard from '../dice/DiceCard.svelte';
  import FleetScreen from '../fleet/FleetScreen.svelte';
  import LinesScreen from '../lines/LinesScreen.svelte';
  import { mishaps } from '../mishaps/mishaps.svelte.ts';
  import OperationsScreen from '../operations/OperationsScreen.svelte';
  import PastScreen from '../past/PastScreen.svelte';
  import RevealScreen from '../reveal/RevealScreen.svelte';
  import { Hand, setHand } from '../role/hand/hand.svelte.ts';
  import SignalsScreen from '../signals/SignalsScreen.svelte';
  import WarScreen from '../war/WarScreen.svelte';
  import TablesScreen from '../tables/TablesScreen.svelte';
  import { Keyboard } from './keyboard.ts';
  import { listenForKeys } from './keystrokes.ts';
  import NoticeBar from './NoticeBar.svelte';
  import { setSitting, type Sitting } from './sitting.svelte.ts';
  import TopBar from './TopBar.svelte';

  const props: { sitting: Sitting; address: Address } = $props();

  // svelte-ignore state_referenced_locally
  const sitting = setSitting(props.sitting);
  $effect(() => mishaps.seated(sitting));
  const plotter = setPlotter(new Plotter(sitting));
  const hand = setHand(new Hand(sitting));
  let showingKeys = $state(false);
  const keyboard = new Keyboard(sitting, plotter, () => (showingKeys = true), hand);
  $effect(() => (reveal ? undefined : listenForKeys(keyboard.actionFor)));
  const SCREENS = {
    chart: ChartScreen,
    fleet: FleetScreen,
    operations: OperationsScreen,
    signals: SignalsScreen,
    war: WarScreen,
    diary: DiaryScreen,
    tables: TablesScreen,
  };
  const Screen = $derived.by(() => {
    if (sitting.sheet === 'lines') return LinesScreen;
    return props.address.past ? PastScreen : SCREENS[props.address.tab];
  });
  const side = $derived([sitting.desk.view.side.id, sitting.desk.view.role.umpire].join());
  const reveal = $derived(sitting.battleId === null ? props.address.reveal : null);

  // Each move shows that the sitting goes on.
  $effect(() => {
    if (sitting.desk.revision) noteSitting(sitting.id);
  });

  /** The tab that the reveal lies over, and goes back to. */
  let beneath: Tab = 'chart';
  $effect(() => {
    if (!props.address.reveal) beneath = props.address.tab;
  });

  /** A sheet belongs to the screen on which it was laid. */
  function putAway(): void {
    if (readAddress(location.hash)?.tab !== 'chart' || !sitting.briefing) sitting.sheet = null;
  }
</script>

<svelte:window onhashchange={putAway} />
<svelte:head><title>{sitting.desk.name} · Dogger</title></svelte:head>

<div class="campaign" inert={sitting.battleId !== null || reveal !== null}>
  <TopBar tab={props.address.tab} onkeys={() => (showingKeys = true)} />
  <main class={{ headed: Screen === DiaryScreen }} aria-busy={sitting.moving}>
    <!-- What a screen has chosen or fetched belongs to one side. -->
    {#key props.address.tab === 'chart' || side}<div class="screen"><Screen /></div>{/key}
    {#if sitting.battleId === null}<NoticeBar />{/if}
    {#if sitting.thrower.prompt && props.address.tab !== 'chart'}
      <div class="docked"><DiceCard prompt={sitting.thrower.prompt} /></div>
    {/if}
  </main>
</div>

{#if reveal}
  {#key reveal.subject}
    <RevealScreen
      subject={reveal.subject}
      onclose={() => (location.hash = addressOf(sitting.id, beneath))}
    />
  {/key}
{/if}
{#if sitting.battleId !== null}
  {#key sitting.battleId}
    <BattleScreen battleId={sitting.battleId} onclose={() => (sitting.battleId = null)} />
  {/key}
{:else if sitting.ruleId}
  <RuleDialog
    sets={sitting.rules}
    ruleId={sitting.ruleId}
    onclose={() => (sitting.ruleId = null)}
  />
{/if}
{#if showingKeys}<Keys onclose={() => (showingKeys = false)} />{/if}

<style>
  .campaign {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  main {
    position: relative;
  }

  /* A notice lies clear of the running head. */
  .headed {
    --notice-top: 60px;
  }

  .screen {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    isolation: isolate;
  }

  .docked {
    position: absolute;
    right: 16px;
    bottom: 16px;
    width: 320px;
    max-height: calc(100% - 32px);
    overflow-y: auto;
    border-radius: 7px;
    box-shadow: 0 8px 30px rgb(0 0 0 / 25%);
  }

  /* It keeps its size under a battle, so that the chart is found as it was left. */
  .campaign[inert] {
    position: fixed;
    inset: 0;
    visibility: hidden;
  }
</style>
