<!-- @component A single battle's briefing until it is over, and then its result. -->
<script lang="ts">
  import type { Output } from '../../electron/api/types.ts';
  import ContactCard from '../battle/contact/ContactCard.svelte';
  import { declaredAction, listenForKeys } from '../campaign/keystrokes.ts';
  import NoticeBar from '../campaign/NoticeBar.svelte';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import ProseText from '../log/ProseText.svelte';
  import { capital } from '../words.ts';
  import { fightAgain, PLACES } from './begin.ts';
  import BrickFleet from './brick/BrickFleet.svelte';
  import { brickMusterOf } from './brick/muster.ts';
  import { termsInWords } from './brick/wording.ts';
  import { openInBuilder } from './draft.svelte.ts';
  import SpecialRules from './frigate/SpecialRules.svelte';
  import Muster from './Muster.svelte';
  import OpeningPlan from './OpeningPlan.svelte';
  import RoomBar from './RoomBar.svelte';
  import { sailingTermsOf } from './frigate/wording.ts';
  import { skirmishTermsOf } from './skirmish/wording.ts';
  import { openingInWords } from './wording.ts';

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const { room } = $derived(view);
  const open = $derived(view.battles[0]);
  let papers = $state.raw<Output<'roomBattle'> | null>(null);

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
</script>

<RoomBar>
  {#if papers}
    {const { battle } = $derived(papers)}
    <button class="button" onclick={() => openInBuilder(battle)}>Change it in the builder</button>
  {/if}
</RoomBar>

<main>
  {#if papers && room}
    {const { battle, opening, account, report, own } = $derived(papers)}
    {const terms = $derived(
      battle.rules === 'brick'
        ? termsInWords(battle, view.options)
        : battle.rules === 'frigate' && open
          ? sailingTermsOf(battle)
          : battle.rules === 'skirmish' && open
            ? skirmishTermsOf(battle)
            : undefined,
    )}
    <div class="stack papers">
      <section class="stack" aria-labelledby="briefing">
        <h2 id="briefing" class="eyebrow">Your side: {view.side.name}</h2>
        {#if battle.briefing}<p class="prose">{battle.briefing}</p>{/if}
        {#if battle.sides[own].briefing}<p class="prose orders">
            {battle.sides[own].briefing}
          </p>{/if}
      </section>
      <div class="sides">
        {#each PLACES as place (place)}
          {#if battle.rules === 'brick'}
            <BrickFleet {...brickMusterOf(papers, place)} side={place === own ? 'own' : 'enemy'} />
          {:else}
            <Muster {papers} {place} />
          {/if}
        {/each}
      </div>
      {#if !account}<SpecialRules
          terms={battle.frigate}
          names={battle.sides.map(({ name }) => name)}
        />{/if}
      {#if report}<p class="prose report"><ProseText prose={report} /></p>{/if}
    </div>
    <div class="stack">
      {#if open?.conduct === 'undecided'}
        <ContactCard battle={open} keyed onchosen={toTheTable} {terms} />
      {:else}
        <section class="card next stack" aria-labelledby="standing">
          <h2 id="standing" class="heading">{capital(room.inWords)}</h2>
          {#if terms}<p class="aside">{terms}</p>{/if}
          {#each account ? ([own, own === 0 ? 1 : 0] as const) : [] as place (place)}
            <button
              class={['button', place === own && 'primary']}
              onclick={() => fightAgain(sitting, battle, place)}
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

<style>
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
