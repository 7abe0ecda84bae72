<script lang="ts">
  import { getHand } from './hand.svelte.ts';

  const hand = getHand();
  const { form, reach } = $derived(hand);
  const designs = $derived(reach?.designs.map((design, place) => ({ place, ...design })) ?? []);
  const groups = $derived(new Set(designs.map(({ group }) => group)));
</script>

{#if form}
  <label class="labelled">
    Class, or a ship from your own fleets
    <select class="field" bind:value={() => form.design, (place) => hand.chooseDesign(place)}>
      <option value={-1} disabled>Choose…</option>
      {#each groups as group (group)}
        <optgroup label={group}>
          {#each designs.filter((design) => design.group === group) as { place, label } (place)}<option
              value={place}
            >
              {label}
            </option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <label class="labelled">
    Her name
    <input class="field" maxlength="80" bind:value={form.name} />
  </label>
{/if}
