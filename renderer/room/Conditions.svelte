<!-- @component A battle's light and weather, as fields of the builder's grid. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RoomBattle } from '../../electron/api/types.ts';
  import { keysOf } from '../choices.ts';
  import Amount from './Amount.svelte';
  import Choice from './Choice.svelte';
  import { draft } from './draft.svelte.ts';
  import { ageOf, blowFrom } from './frigate/edits.ts';
  import { LIGHTINGS, pointsWith, SKIES, WINDS } from './wording.ts';
  import { getWorkbench } from './workbench.svelte.ts';

  /** The field that goes beside the light. */
  const { children }: { children: Snippet } = $props();

  const DATED = { steam: '1905-06-01T12:00', sail: '1805-06-01T12:00' };

  const bench = getWorkbench();
  const { place, when, weather, rules } = $derived(draft.battle);
  const age = $derived(ageOf(rules));
  const dated = $derived(!(when in LIGHTINGS));
  const [from, to] = $derived(bench.stock?.years[age] ?? []);

  function set(change: Partial<RoomBattle>): void {
    draft.change((each) => Object.assign(each, change));
  }
</script>

<Choice
  label="Light"
  value={dated ? DATED[age] : when}
  options={[...Object.entries(LIGHTINGS), [DATED[age], 'By date and time']]}
  onchoose={(chosen: string) => set({ when: chosen })}
/>
{@render children()}
{#if dated}
  <label class="labelled">
    {['far', 'shoal', 'inshore'].includes(place.kind)
      ? 'Date and local time'
      : 'Date and Greenwich time'}
    <input
      class="field"
      type="datetime-local"
      min="{from}-01-01T00:00"
      max="{to}-12-31T23:59"
      value={when}
      onchange={({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
        value && set({ when: value })}
    />
  </label>
{/if}
<Choice
  label="Wind from"
  value={weather.wind.fromDeg}
  options={pointsWith(weather.wind.fromDeg)}
  onchoose={(fromDeg: number) => draft.change((each) => blowFrom(each, fromDeg))}
/>
<Choice
  label="Force"
  value={weather.wind.force}
  options={WINDS.map((words, force) => [force, `${force}, ${words}`] as const)}
  onchoose={(force: number) => set({ weather: { ...weather, wind: { ...weather.wind, force } } })}
/>
<Choice
  label="Sky"
  value={weather.sky}
  options={keysOf(SKIES).map((sky) => [sky, SKIES[sky]] as const)}
  onchoose={(sky: keyof typeof SKIES) => set({ weather: { ...weather, sky } })}
/>
<Amount
  label="Haze: see at most, nm"
  value={weather.visibilityNm}
  least={1}
  most={20}
  placeholder="No haze"
  onset={(visibilityNm: number) => set({ weather: { ...weather, visibilityNm } })}
  onclear={() => set({ weather: { ...weather, visibilityNm: undefined } })}
/>

<style>
  label {
    grid-column: 1 / -1;
  }
</style>
