<script lang="ts">
  import Briefing from '../briefing/Briefing.svelte';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import DiceCard from '../dice/DiceCard.svelte';
  import LastThrow from '../dice/LastThrow.svelte';
  import BattleCard from '../log/BattleCard.svelte';
  import DecisionCard from '../log/DecisionCard.svelte';
  import NoteBox from '../log/NoteBox.svelte';
  import OpenBattles from '../log/OpenBattles.svelte';
  import RecentLog from '../log/RecentLog.svelte';
  import StopCards from '../log/StopCards.svelte';
  import VerdictCard from '../log/VerdictCard.svelte';
  import FirstDay from '../role/FirstDay.svelte';
  import { getHand } from '../role/hand/hand.svelte.ts';
  import RulingCard from '../role/hand/RulingCard.svelte';
  import UmpirePanel from '../role/UmpirePanel.svelte';
  import ForceList from './forces/ForceList.svelte';
  import Objectives from './forces/Objectives.svelte';
  import ReportList from './forces/ReportList.svelte';
  import { getPlotter } from './plotter.svelte.ts';
  import RouteCard from './RouteCard.svelte';
  import WarChart from './WarChart.svelte';

  const sitting = getSitting();
  const plotter = getPlotter();
  const hand = getHand();
  const { view, decision, revision } = $derived(sitting.desk);

  /** After each move. It waits for the frame, since to scroll sooner would lay the page out twice. */
  function toTheTop(pages: HTMLElement): void {
    if (revision) requestAnimationFrame(() => (pages.scrollTop = 0));
  }
</script>

<div class="desk">
  {#if sitting.briefing}
    <Briefing />
  {:else}
    <section class="forces" aria-label="Forces and reports">
      <div class="stack own">
        <UmpirePanel />
        <ForceList />
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, and may have no control in it.) -->
      <div class="stack news" tabindex="0">
        <ReportList />
        <Objectives />
      </div>
    </section>
    <WarChart {hand} />
  {/if}
  <section class="log" aria-label="Decisions and the log">
    <div class="stack pages" {@attach toTheTop}>
      {#key revision}
        {#if hand.form}<RulingCard onChart />{/if}
        <OpenBattles />
        {#if decision?.prompt}
          <DiceCard prompt={decision.prompt} />
        {:else if decision}
          <DecisionCard {decision} />
        {:else if plotter.draft && plotter.force}
          <RouteCard draft={plotter.draft} force={plotter.force} />
        {:else if view.finished && view.verdict}
          <VerdictCard verdict={view.verdict} />
        {:else}
          <FirstDay />
          {#if !sitting.waitingBattle && !view.role.outset}<StopCards />{/if}
        {/if}
        {#if !plotter.draft}<LastThrow />{/if}
        <BattleCard />
      {/key}
      <RecentLog />
    </div>
    <NoteBox />
  </section>
</div>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(270px, 20%, 380px) minmax(0, 1fr) clamp(
        330px,
        25%,
        520px
      );
  }

  .own,
  .news,
  .pages {
    overflow-y: auto;
    padding: 8px 14px 14px;
    scrollbar-width: thin;
  }

  /* However many forces there are, the latest report stays in sight below them. */
  .forces {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
  }

  .own {
    gap: 6px;
    padding-bottom: 10px;
  }

  .news {
    flex: 1 0 22%;
    padding-top: 0;
    border-top: 1px solid var(--line);
  }

  .desk :global(h2.eyebrow) {
    margin-top: 8px;
  }

  .log {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border-left: 1px solid var(--line);
  }
</style>
