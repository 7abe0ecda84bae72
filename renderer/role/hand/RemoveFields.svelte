<script lang="ts">
  import type { Removal } from '../../../electron/api/types.ts';
  import { counted } from '../../words.ts';
  import { getHand } from './hand.svelte.ts';

  const hand = getHand();
  const { form, reach, ship, force } = $derived(hand);
  const consorts = $derived(reach?.ships.filter(({ forceId }) => forceId === force?.id) ?? []);
  const fates: [Removal, string][] = $derived([
    ['sunk', `Sunk. The enemy scores ${counted(ship?.points ?? 0, 'point')} when he hears of it.`],
    ['sunk unscored', 'Sunk, with no points for her tonnage.'],
    ['struck off', 'Struck off the list. The enemy is not told.'],
  ]);
</script>

{#if form && ship}
  <fieldset class="stack">
    <legend>Her fate</legend>
    {#each fates as [how, words] (how)}
      <label><input type="radio" name="fate" value={how} bind:group={form.how} /> {words}</label>
    {/each}
  </fieldset>
  {#if force && consorts.length === 1 && force.name !== ship.name}
    <p class="aside">She is the last of {force.name}, which goes with her.</p>
  {/if}
  {#if ship.objectives.length > 0}
    <div class="warning">
      However she goes, she counts as lost for:
      <ul>
        {#each ship.objectives as text, index (index)}<li>“{text}”</li>{/each}
      </ul>
    </div>
  {/if}
{/if}

<style>
  fieldset {
    gap: 3px;
  }

  label {
    display: flex;
    align-items: baseline;
    gap: 4px;
  }
</style>
