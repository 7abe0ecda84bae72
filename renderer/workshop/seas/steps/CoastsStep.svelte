<script lang="ts">
  import type { Sea } from '../../../../electron/api/types.ts';
  import { counted } from '../../../words.ts';
  import { colourOfCoast } from '../desk.ts';
  import { getEasel } from '../easel.svelte.ts';
  import { withCoast, withoutCoast } from '../marks.ts';
  import { repainted } from '../painting.ts';
  import Tools from './Tools.svelte';

  /** A name that Dogger gave, which the country's may replace. */
  const UNCHOSEN = /^(First coast|Coast \d+|)$/;

  const easel = getEasel();
  const { limits, countries } = easel.terms;
  const { coasts } = $derived(easel.sea);
  const coast = $derived(coasts[easel.coast]);

  function change(changes: Partial<Sea['coasts'][number]>, gesture?: string): void {
    if (coast) easel.set({ coasts: coasts.with(easel.coast, { ...coast, ...changes }) }, gesture);
  }

  function give(country: string): void {
    const nameOf = (id?: string): string | undefined =>
      countries.find((each) => each.id === id)?.name;
    const isFree = coast && (UNCHOSEN.test(coast.name) || coast.name === nameOf(coast.country));
    const name = isFree ? nameOf(country) : undefined;
    change(name ? { country, name } : { country });
  }

  function shareOut(): void {
    let islets = 0;
    easel.put(repainted(easel.sea, (painting) => (islets = painting.shareOutIslets())));
    const text =
      islets === 0
        ? 'No islet lies nearer to another coast.'
        : `${counted(islets, 'islet')} changed hands.`;
    easel.notice = { text, problem: false };
  }

  function add(): void {
    easel.put(withCoast(easel.sea));
    easel.coast = coasts.length - 1;
  }
</script>

<p>
  Add a coast for each country, and paint its land. A scenario can give any coast to another owner.
</p>
<div class="row" role="group" aria-label="Coasts">
  {#each coasts as { id, name }, index (id)}
    <button
      class="button small"
      aria-pressed={index === easel.coast}
      onclick={() => (easel.coast = index)}
    >
      <span class="swatch" style:background={colourOfCoast(index)}></span>
      {name || 'Unnamed'}
    </button>
  {/each}
  <button class="button small" disabled={coasts.length >= limits.coasts} onclick={add}>
    Add a coast
  </button>
</div>
{#if coast}
  <div class="pair">
    <label class="labelled">
      Owner
      <select
        class="field"
        value={coast.country}
        onchange={({ currentTarget }) => give(currentTarget.value)}
      >
        <option value="">As it is named</option>
        {#each countries as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label class="labelled">
      Name
      <input
        class="field"
        maxlength={limits.nameCharacters}
        value={coast.name}
        oninput={({ currentTarget }) => change({ name: currentTarget.value }, coast.id)}
      />
    </label>
  </div>
{/if}
<Tools />
{#if coasts.length > 1}
  <p><button class="button" onclick={shareOut}>Give islets to the nearest coast</button></p>
  <p>
    <button class="link" onclick={() => easel.put(withoutCoast(easel.sea, easel.coast))}>
      Remove this coast
    </button>
  </p>
{/if}

<style>
  .swatch {
    width: 11px;
    height: 11px;
    border-radius: 2px;
  }
</style>
