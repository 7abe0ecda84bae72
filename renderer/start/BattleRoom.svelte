<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Output, RoomBattle, RulesId } from '../../electron/api/types.ts';
  import { BUILDER_ADDRESS } from '../address.ts';
  import { PLACES, type Place } from '../room/begin.ts';
  import { draft, draftUnder, openInBuilder } from '../room/draft.svelte.ts';
  import { ageOf } from '../room/frigate/edits.ts';
  import RulesSwitch from '../room/RulesSwitch.svelte';
  import Showpiece from './Showpiece.svelte';

  interface Props {
    battles: Output<'readyMade'>;
    onbegin: (battle: RoomBattle, side: Place) => void;
  }

  const { battles, onbegin }: Props = $props();

  const ABOUT: Record<RulesId, string> = {
    steam: 'One battle, with no campaign. Choose a side in one of these, or make your own.',
    brick: 'Ships of toy bricks, where fire and water creep from peg to peg.',
    frigate: 'Wind, broadsides and boarders, from gunboat to ship of the line.',
    skirmish: 'A few small ships, with each gun and each member of the crew on deck.',
  };

  const showpiece = $derived(battles.find(({ battle }) => battle.place.kind === 'shoal')?.battle);
  let rules = $state<RulesId>('steam');
</script>

{#if showpiece}<Showpiece battle={showpiece} onbegin={(side) => onbegin(showpiece, side)} />{/if}
<div class="card room">
  <div class="build">
    <RulesSwitch {rules} onchoose={(chosen) => (rules = chosen)} />
    <p class="aside">
      {ABOUT[rules]}
    </p>
    <a
      class="button"
      href={BUILDER_ADDRESS}
      onclick={() =>
        (rules !== 'steam' || ageOf(draft.battle.rules) === 'sail') && draftUnder(rules)}
    >
      Build a battle
    </a>
  </div>
  <ul>
    {#each battles.filter(({ battle }) => battle.rules === rules && battle !== showpiece) as { id, battle } (id)}
      <li aria-label={battle.title}>
        <h3 class="heading">{battle.title}</h3>
        <p class="aside">{battle.briefing}</p>
        <div class="row">
          {#each PLACES as place (place)}
            {const { name } = $derived(battle.sides[place])}
            <button
              class="button small side"
              title="Fight as {name}"
              onclick={() => onbegin(battle, place)}
            >
              <span>{name}</span>
            </button>
          {/each}
          <button
            class="button small"
            aria-label="Change {battle.title} in the builder"
            title="Change it in the builder"
            onclick={() => openInBuilder(battle)}
          >
            <Pencil size={13} aria-hidden="true" />
          </button>
        </div>
      </li>
    {/each}
  </ul>
</div>

<style>
  .room {
    padding: 0;
  }

  .build {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px 12px;
  }

  .build > :global(:first-child) {
    grid-column: 1 / -1;
  }

  .build,
  li {
    padding: 10px 16px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    border-top: 1px solid var(--line);
  }

  .row {
    flex-wrap: nowrap;
    align-items: stretch;
    margin-top: 4px;
  }

  .side {
    flex: 1 1 0;
    min-width: 0;
  }

  .side span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
