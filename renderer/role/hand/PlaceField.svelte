<!-- @component Where: clicked on the chart, or chosen from the ports, forces and squares. -->
<script lang="ts">
  import type { RuledPlace } from '../../../electron/api/types.ts';
  import { addressOf } from '../../address.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { getHand } from './hand.svelte.ts';
  import { keyOf, placesFor } from './places.ts';

  const { onChart }: { onChart: boolean } = $props();

  const sitting = getSitting();
  const hand = getHand();
  const { form, reach } = $derived(hand);
  const groups = $derived(form && reach ? placesFor(form, reach, sitting.drawing) : []);

  function placeWith(key: string): RuledPlace | null {
    return groups.flatMap(({ places }) => places).find(({ to }) => keyOf(to) === key)?.to ?? null;
  }
</script>

{#if form}
  <label class="labelled">
    {form.deed === 'weather' ? 'Centre' : 'Place'}
    <select class="field" bind:value={() => keyOf(form.to), (key) => (form.to = placeWith(key))}>
      <option value="">{onChart ? 'Click the chart, or choose…' : 'Choose…'}</option>
      {#each groups as { title, places } (title)}
        <optgroup label={title}>
          {#each places as { to, name }, index (index)}<option value={keyOf(to)}>
              {name}
            </option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  {#if !onChart}<a class="link" href={addressOf(sitting.id)}>Click the place on the chart</a>{/if}
  {#if form.deed === 'add' && form.to && !('forceId' in form.to)}
    <label class="labelled">
      Name of her new force (optional)
      <input class="field" maxlength="80" placeholder={form.name} bind:value={form.forceName} />
    </label>
  {/if}
{/if}
