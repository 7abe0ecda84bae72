<script lang="ts">
  import Cross from '@lucide/svelte/icons/x';
  import type { ModelDesign } from '../../../electron/api/types.ts';
  import Count from './Count.svelte';
  import { addBoat, type Boat, type Edit, type Terms } from './edits.ts';
  import TextBox from './TextBox.svelte';

  const { design, terms, edit }: { design: ModelDesign; terms: Terms; edit: Edit } = $props();

  const { limits } = $derived(terms);
  let adder: HTMLButtonElement;

  function set(index: number, change: Partial<Boat>): void {
    const gesture = `boat ${index} ${Object.keys(change).join()}`;
    edit(({ boats }) => Object.assign(boats[index] ?? {}, change), gesture);
  }

  function remove(index: number): void {
    edit(({ boats }) => boats.splice(index, 1));
    requestAnimationFrame(() => adder.focus());
  }
</script>

<section class="card" aria-label="Boats and oars">
  <div class="line aside">
    <h3 class="eyebrow">Boats</h3>
    {#if design.boats.length > 0}<span>Oars</span><span>Seats</span><span>Gun</span>{/if}
  </div>
  {#each design.boats as boat, index (index)}
    <div class="line">
      <TextBox
        label="Boat {index + 1}’s name"
        maxlength={limits.nameLength}
        text={boat.name}
        onset={(name) => set(index, { name })}
      />
      <Count
        label="Oars of the {boat.name}"
        value={boat.oars}
        least={1}
        most={limits.boatOars}
        onset={(oars) => set(index, { oars, seats: Math.max(oars, boat.seats) })}
      />
      <Count
        label="Seats in the {boat.name}"
        value={boat.seats}
        least={boat.oars}
        most={limits.seats}
        onset={(seats) => set(index, { seats })}
      />
      <select
        class="field"
        aria-label="Gun in the {boat.name}"
        bind:value={
          () => boat.gun ?? null, (gun: Boat['gun'] | null) => set(index, { gun: gun ?? undefined })
        }
      >
        <option value={null}>None</option>
        <option value="carronade">Carronade</option>
        <option value="volley gun">Volley gun</option>
      </select>
      <button
        class="button small"
        aria-label="Remove the {boat.name}"
        onclick={() => remove(index)}
      >
        <Cross size={13} aria-hidden="true" />
      </button>
    </div>
  {/each}
  <p class="row">
    <button
      bind:this={adder}
      class="button small"
      disabled={design.boats.length >= limits.boats}
      onclick={() => edit(addBoat)}
    >
      Add a boat
    </button>
    <span class="aside">At most {limits.boats}</span>
  </p>
  <label class="row oars">
    <Count
      label="Oars"
      value={design.oars}
      most={limits.oars}
      onset={(oars) => edit((each) => (each.oars = oars), 'oars')}
    />
    Oars <span class="aside">for the ship herself, a figure to each</span>
  </label>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  .oars {
    margin-top: auto;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  .line {
    display: grid;
    grid-template-columns: minmax(60px, 1fr) 54px 54px 96px 26px;
    align-items: center;
    gap: 4px;
    padding-block: 2px;
  }

  select {
    padding: 2px;
  }

  .line .button {
    height: 25px;
    padding: 0;
  }

  p {
    margin-block: 4px;
  }
</style>
