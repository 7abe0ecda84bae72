<!-- @component In the builder, a side's aim, crews and orders. -->
<script lang="ts">
  import type { RoomSide } from '../../electron/api/types.ts';
  import { keysOf } from '../choices.ts';
  import Amount from './Amount.svelte';
  import type { Place } from './begin.ts';
  import Choice from './Choice.svelte';
  import { draft } from './draft.svelte.ts';
  import { mayBombard } from './edits.ts';
  import { ageOf } from './frigate/edits.ts';
  import { AIMS, CREWS } from './wording.ts';

  const { place }: { place: Place } = $props();

  const { battle } = $derived(draft);
  const side = $derived(battle.sides[place]);
  const underSail = $derived(ageOf(battle.rules) === 'sail');
  /** A map has a berth and a heading for each ship. */
  const berthed = $derived(['shoal', 'inshore'].includes(battle.place.kind));
  const aims = $derived(
    keysOf(AIMS).filter((aim) => aim !== 'bombard' || mayBombard(battle, place)),
  );

  function set(change: Partial<RoomSide>): void {
    draft.change(({ sides }) => Object.assign(sides[place], change));
  }
</script>

<div class="fields">
  <Choice
    label="Aim"
    value={side.aim}
    options={aims.map((aim) => [aim, AIMS[aim]] as const)}
    onchoose={(aim: RoomSide['aim']) => set({ aim })}
  />
  <Choice
    label="Crews"
    value={side.crew}
    options={keysOf(CREWS).map((crew) => [crew, CREWS[crew]] as const)}
    onchoose={(crew: RoomSide['crew']) => set({ crew })}
  />
</div>
<details>
  <summary class="aside">
    {underSail ? (berthed ? 'Resolve' : 'Course, resolve') : 'Course, speed, resolve'} and orders
  </summary>
  <div class="fields">
    {#if !berthed}
      <Amount
        label="Course, degrees"
        value={side.courseDeg}
        least={0}
        most={360}
        placeholder="Automatic"
        onset={(courseDeg: number) => set({ courseDeg })}
        onclear={() => set({ courseDeg: undefined })}
      />
    {/if}
    {#if !underSail}
      <Amount
        label="Speed, knots"
        value={side.speedKn}
        least={0}
        most={45}
        placeholder="Automatic"
        onset={(speedKn: number) => set({ speedKn })}
        onclear={() => set({ speedKn: undefined })}
      />
    {/if}
    <div class="wide">
      <Amount
        label="Turns away on losing this % of its strength"
        value={side.breaksAtPct}
        least={1}
        most={100}
        onset={(breaksAtPct: number) => set({ breaksAtPct })}
      />
    </div>
    <label class="labelled wide">
      Orders
      <textarea
        class="field"
        rows="3"
        maxlength="2000"
        value={side.briefing}
        onchange={(event: { currentTarget: HTMLTextAreaElement }) =>
          set({ briefing: event.currentTarget.value })}></textarea>
    </label>
  </div>
</details>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  .wide {
    grid-column: 1 / -1;
  }

  summary {
    min-height: 24px;
    align-content: center;
    cursor: pointer;
  }

  textarea {
    resize: vertical;
  }
</style>
