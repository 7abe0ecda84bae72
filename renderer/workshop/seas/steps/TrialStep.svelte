<script lang="ts">
  import { duration } from '../../../words.ts';
  import { getEasel } from '../easel.svelte.ts';
  import { pinsOf } from '../marks.ts';
  import type { Trial } from '../trial.svelte.ts';

  const { trial }: { trial: Trial } = $props();

  const CRUISING_KN = 12;

  const easel = getEasel();
  const places = $derived(pinsOf(easel.sea).filter(({ kind }) => kind !== 'landmark'));
</script>

<p>
  This is Dogger’s drawing of your sea. Click two places, or choose them here, to see how a ship
  would go.
</p>
<div class="pair">
  {#each ['From', 'To'] as label, end (label)}
    <label class="labelled">
      {label}
      <select
        class="field"
        value={places.findIndex(({ at }) => at === trial.ends[end])}
        onchange={({ currentTarget }) => trial.choose(end, places[Number(currentTarget.value)]?.at)}
      >
        <option value={-1}>{trial.ends[end] ? 'Your click' : 'Choose…'}</option>
        {#each places as { name }, index (index)}<option value={index}>{name}</option>{/each}
      </select>
    </label>
  {/each}
</div>
<div role="status">
  {#if trial.route}
    <div class="card">
      <p class="heading">{trial.route.nm} miles</p>
      <p>{duration(Math.round((60 * trial.route.nm) / CRUISING_KN))} at {CRUISING_KN} knots</p>
      <p class="aside">{trial.route.squares.join(' ')}</p>
    </div>
  {:else if trial.refusal}
    <p class="card problem">{trial.refusal}</p>
  {/if}
</div>
