<!-- @component Where and when a skirmish is fought, and how it is won. -->
<script lang="ts">
  import type { RoomBattle } from '../../../electron/api/types.ts';
  import { capital } from '../../words.ts';
  import Amount from '../Amount.svelte';
  import Choice from '../Choice.svelte';
  import Conditions from '../Conditions.svelte';
  import { draft } from '../draft.svelte.ts';
  import { moveTo } from '../edits.ts';
  import GageChoice from '../frigate/GageChoice.svelte';
  import Switch from '../frigate/Switch.svelte';
  import WatersFrame from '../frigate/WatersFrame.svelte';
  import { getWorkbench } from '../workbench.svelte.ts';
  import { setCuttingOut, setTerms, standInto } from './edits.ts';

  type Battery = (RoomBattle['place'] & { kind: 'inshore' })['battery'];

  const POUNDS = [6, 18, 24] as const;
  const USUAL_GUNS = 2;

  const bench = getWorkbench();
  const { place, weather, rangeYd, skirmish = {} } = $derived(draft.battle);
  const stock = $derived(bench.stock?.skirmish);
  const maps = $derived(stock?.maps ?? []);
  const places = $derived([
    ...(place.kind === 'far' ? [['far', capital(place.whereabouts)] as const] : []),
    ['open sea', 'Open sea'] as const,
    ...maps.map(({ id, name }) => [id, name] as const),
  ]);

  function goTo(id: string): void {
    const chosen = maps.find((each) => each.id === id);
    draft.change((each) => (chosen ? standInto(each, chosen) : moveTo(each, { kind: 'open sea' })));
  }

  function arm(battery: Battery): void {
    draft.change((each) => Object.assign(each.place, { battery }));
  }
</script>

<WatersFrame>
  {#snippet fields()}
    <Choice
      label="Place"
      value={place.kind === 'inshore' ? place.id : place.kind}
      options={places}
      onchoose={goTo}
    />
    {#if place.kind === 'inshore'}
      {const { battery } = $derived(place)}
      <Choice
        label="Side 2’s battery"
        value={battery?.pounds ?? null}
        options={[[null, 'None'], ...POUNDS.map((each) => [each, `${each}-pounders`] as const)]}
        onchoose={(pounds: (typeof POUNDS)[number] | null) =>
          arm(pounds && { guns: battery?.guns ?? USUAL_GUNS, pounds })}
      />
    {:else}
      <GageChoice />
    {/if}
    <Conditions>
      {#if place.kind === 'inshore' && place.battery}
        {const { pounds, guns } = $derived(place.battery)}
        <Amount
          label="Guns in the battery"
          value={guns}
          least={1}
          most={stock?.mostBatteryGuns ?? guns}
          onset={(given: number) => arm({ pounds, guns: given })}
        />
      {:else if place.kind !== 'inshore' && stock}
        {const { yardsPerCm, rangeCm } = $derived(stock)}
        <Amount
          label="Opening range, cm"
          value={Math.round(rangeYd / yardsPerCm)}
          {...rangeCm}
          onset={(cm: number) => draft.change((each) => (each.rangeYd = cm * yardsPerCm))}
        />
      {:else}
        <span></span>
      {/if}
    </Conditions>
  {/snippet}
  <Switch
    label="A cutting-out"
    means="side 1 must bring out a prize"
    on={skirmish.cuttingOut !== undefined}
    onset={(on) => draft.change((each) => setCuttingOut(each, on === true))}
  />
  {#if weather.wind.force === 0}
    <Switch
      label="A settled calm"
      means="with no hope of a breeze"
      on={skirmish.settledCalm}
      onset={(settledCalm) => draft.change((each) => setTerms(each, { settledCalm }))}
    />
  {/if}
</WatersFrame>
