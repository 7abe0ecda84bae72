<!-- @component Where and when a battle under sail is fought, and the special rules that bind both sides. -->
<script lang="ts">
  import type { RoomBattle } from '../../../electron/api/types.ts';
  import { capital } from '../../words.ts';
  import Amount from '../Amount.svelte';
  import { PLACES, type Place } from '../begin.ts';
  import Choice from '../Choice.svelte';
  import Conditions from '../Conditions.svelte';
  import { draft } from '../draft.svelte.ts';
  import { getWorkbench } from '../workbench.svelte.ts';
  import * as edits from './edits.ts';
  import GageChoice from './GageChoice.svelte';
  import Switch from './Switch.svelte';
  import { OF_THE_BATTLE } from './special-rules.ts';
  import WatersFrame from './WatersFrame.svelte';

  const bench = getWorkbench();
  const { battle } = $derived(draft);
  const { place, frigate = {} } = $derived(battle);
  const { inshore = {} } = $derived(frigate);
  const shoals = $derived(bench.stock?.sailing.shoals ?? []);
  const sides = $derived(PLACES.map((each) => [each, battle.sides[each].name] as const));
  const shoal = $derived(shoals.find(({ id }) => place.kind === 'shoal' && place.id === id));
  const places = $derived([
    ...(place.kind === 'far' ? [['far', capital(place.whereabouts)] as const] : []),
    ['open sea', 'Open sea'] as const,
    ...shoals.map(({ id, name }) => [id, `${name} (shoal water)`] as const),
  ]);

  function set(change: Partial<RoomBattle>): void {
    draft.change((each) => Object.assign(each, change));
  }

  function setTerms(change: edits.Terms): void {
    draft.change((each) => edits.setTerms(each, change));
  }

  function setInshore(change: edits.Inshore): void {
    draft.change((each) => edits.setInshore(each, change));
  }

  function goTo(id: string): void {
    const chosen = shoals.find((each) => each.id === id);
    draft.change((each) => (chosen ? edits.sailInto(each, chosen) : edits.putToSea(each)));
  }
</script>

<WatersFrame>
  {#snippet fields()}
    <div class={{ wide: shoal }}>
      <Choice label="Place" value={shoal?.id ?? place.kind} options={places} onchoose={goTo} />
    </div>
    {#if !shoal}<GageChoice />{/if}
    <Conditions>
      {#if shoal}
        <Choice
          label="Taken by surprise"
          value={battle.surprised}
          options={[[null, 'Neither'], ...sides]}
          onchoose={(surprised: Place | null) => set({ surprised })}
        />
      {:else}
        <Amount
          label="Opening range, yards"
          value={battle.rangeYd}
          least={500}
          most={bench.stock?.sailing.mostRangeYd ?? battle.rangeYd}
          onset={(rangeYd: number) => set({ rangeYd })}
        />
      {/if}
    </Conditions>
  {/snippet}
  {#if shoal && place.kind === 'shoal'}
    <Switch
      label="A battery"
      means="on shore, for side 2"
      rule="GPT-9"
      on={place.battery}
      onset={(on) => set({ place: { ...place, battery: on === true } })}
    />
  {/if}
  <Switch
    {...OF_THE_BATTLE.shallows}
    on={inshore.shallows}
    onset={(shallows) => setInshore({ shallows })}
  />
  <Switch
    {...OF_THE_BATTLE.anchorWork}
    on={inshore.anchorWork}
    onset={(anchorWork) => setInshore({ anchorWork })}
  />
  <Switch
    {...OF_THE_BATTLE.lowAmmunition}
    on={inshore.lowAmmunition}
    onset={(lowAmmunition) => setInshore({ lowAmmunition })}
  />
  <Switch
    label="To the last ship"
    means="with stalemate to side 2"
    rule="GPT-1"
    on={frigate.toTheEnd}
    onset={(toTheEnd) => setTerms({ toTheEnd, stalemateTo: toTheEnd && 1 })}
  />
  {#if inshore.sides?.some(({ cablesPart }) => cablesPart)}
    <Switch
      label="As printed"
      means="a ship whose cables part drifts to windward"
      rule="GPT-10"
      on={battle.options.cablesAsPrinted}
      onset={(cablesAsPrinted) => set({ options: { ...battle.options, cablesAsPrinted } })}
    />
  {/if}
  {#if frigate.rivalry}
    <p class="aside">
      Rival captains go with the ships named {frigate.rivalry.captains
        .map(({ ship }) => ship)
        .join(', ')}.
      <button class="link" onclick={() => setTerms({ rivalry: undefined })}>
        Leave them out
      </button>
    </p>
  {/if}
</WatersFrame>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
