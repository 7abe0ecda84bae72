<!-- @component A single battle's briefing until it is over, and then its result. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Output, RoomBattle } from '../../electron/api/types.ts';
  import { addressOf, START_ADDRESS } from '../address.ts';
  import ContactCard from '../battle/contact/ContactCard.svelte';
  import { declaredAction, listenForKeys } from '../campaign/keystrokes.ts';
  import NoticeBar from '../campaign/NoticeBar.svelte';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import RuleDialog from '../dialogs/RuleDialog.svelte';
  import ProseText from '../log/ProseText.svelte';
  import { capital } from '../words.ts';
  import { beginBattle, PLACES, type Place } from './begin.ts';
  import { openInBuilder } from './draft.svelte.ts';
  import Muster from './Muster.svelte';
  import OpeningPlan from './OpeningPlan.svelte';
  import { openingInWords } from './wording.ts';

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const { room } = $derived(view);
  const open = $derived(view.battles[0]);
  let papers = $state.raw<Output<'roomBattle'> | null>(null);
  let beginning = false;

  $effect(() => {
    if (room)
      void sitting.attempt(call('roomBattle', { id: sitting.id })).then((sent) => (papers = sent));
  });
  $effect(() =>
    listenForKeys(({ key, commanded }) => {
      if (commanded) return undefined;
      if (key !== ' ' || !open) return declaredAction(key);
      return open.conduct === 'undecided' ? declaredAction('1') : toTheTable;
    }),
  );

  function toTheTable(): void {
    sitting.battleId = room?.battleId ?? null;
  }

  async function again(battle: RoomBattle, place: Place): Promise<void> {
    if (beginning) return;
    beginning = true;
    const id = await sitting.attempt(beginBattle(battle, place, '', sitting.id));
    if (id === null) {
      beginning = false;
      return;
    }
    const asks = { ...sitting.desk.asks, waivedBattleId: null };
    await sitting.attempt(call('chooseDice', { id, asks }));
    location.hash = addressOf(id);
  }
</script>

<header class="masthead">
  <a
    class="button"
    href={START_ADDRESS}
    aria-label="Back to the start"
    title="Back. This battle will keep"
    aria-keyshortcuts="Escape"
  >
    <ArrowLeft size={16} aria-hidden="true" />
  </a>
  <h1>{view.title}</h1>
  <a class="button" href={addressOf(sitting.id, 'tables')} aria-keyshortcuts="T">
    Tables <kbd>T</kbd>
  </a>
  {#if papers}
    {const { battle } = $derived(papers)}
    <button class="button" onclick={() => openInBuilder(battle)}>Change it in the builder</button>
  {/if}
</header>

<main>
  {#if papers && room}
    {const { battle, opening, account, report, own } = $derived(papers)}
    <div class="stack papers">
      <section class="stack" aria-labelledby="briefing">
        <h2 id="briefing" class="eyebrow">Your side: {view.side.name}</h2>
        {#if battle.briefing}<p class="prose">{battle.briefing}</p>{/if}
        {#if battle.sides[own].briefing}<p class="prose orders">
            {battle.sides[own].briefing}
          </p>{/if}
      </section>
      <div class="sides">
        {#each PLACES as place (place)}<Muster {papers} {place} />{/each}
      </div>
      {#if report}<p class="prose report"><ProseText prose={report} /></p>{/if}
    </div>
    <div class="stack">
      {#if open?.conduct === 'undecided'}
        <ContactCard battle={open} keyed onchosen={toTheTable} />
      {:else}
        <section class="card next stack" aria-labelledby="standing">
          <h2 id="standing" class="heading">{capital(room.inWords)}</h2>
          {#each account ? ([own, own === 0 ? 1 : 0] as const) : [] as place (place)}
            <button
              class={['button', place === own && 'primary']}
              onclick={() => again(battle, place)}
            >
              {place === own ? 'Fight it again' : 'Fight it from the other side'}
            </button>
          {/each}
          <button class={['button', !account && 'primary']} onclick={toTheTable}>
            {account ? 'Track chart and replay' : 'Go back to the battle'}
          </button>
        </section>
      {/if}
      {#if opening}
        <OpeningPlan {opening} {own} />
        <p class="aside">{openingInWords(opening)}</p>
      {/if}
    </div>
  {/if}
  <NoticeBar />
</main>

{#if sitting.ruleId}
  <RuleDialog
    sets={sitting.rules}
    ruleId={sitting.ruleId}
    onclose={() => (sitting.ruleId = null)}
  />
{/if}

<style>
  header {
    gap: 12px;
  }

  h1 {
    flex: 1;
    overflow: hidden;
    font: 600 22px var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  main {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 760px) minmax(360px, 440px);
    justify-content: center;
    gap: 32px;
    padding: clamp(16px, 4vh - 10px, 48px) 24px 24px;
  }

  .papers {
    gap: 20px;
  }

  .prose {
    font-size: 19px;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .report {
    font-size: 17px;
  }

  .orders {
    padding-left: 12px;
    border-left: 2px solid var(--brass);
    font-style: italic;
  }

  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: 12px;
  }
</style>
