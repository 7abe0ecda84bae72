<script lang="ts">
  import { getEasel } from '../easel.svelte.ts';
  import { squaresIn, type Patch } from '../marks.ts';
  import Lanes from './Lanes.svelte';

  const MEANINGS = {
    northern:
      'These count as open sea whatever coast they hold, and have the encounter table of northern waters, with its watching warships.',
    shoals: 'Ships cross them freely, but may go aground in a battle there.',
  };

  const easel = getEasel();
  const { limits } = easel.terms;
  const { sea, patch } = $derived(easel);
  const patches: { patch: Patch; name: string }[] = $derived([
    { patch: 'northern', name: 'Watched waters' },
    { patch: 'shoals', name: 'Shoals' },
    ...sea.waters.map(({ name }, index) => ({ patch: index, name: name || 'Unnamed' })),
  ]);
  let added = false;

  function add(): void {
    easel.set({ waters: [...sea.waters, { name: '', squares: [] }] });
    easel.patch = sea.waters.length - 1;
    added = true;
  }

  function rename(index: number, name: string): void {
    const waters = sea.waters.with(index, { name, squares: squaresIn(sea, index) });
    easel.set({ waters }, `waters ${index}`);
  }

  function awaitName(box: HTMLElement): void {
    if (added) box.focus();
    added = false;
  }
</script>

<p>Choose a kind of water, and click or drag over its squares. A second click rubs one out.</p>
<div class="row" role="group" aria-label="Kinds of water">
  {#each patches as each (each.patch)}
    <button
      class="button small"
      aria-pressed={each.patch === patch}
      onclick={() => (easel.patch = each.patch)}
    >
      {each.name} <span class="aside">{squaresIn(sea, each.patch).length}</span>
    </button>
  {/each}
  <button class="button small" disabled={sea.waters.length >= limits.waters} onclick={add}>
    Name some waters
  </button>
</div>
{#if typeof patch === 'number'}
  {#key patch}
    <label class="labelled">
      Their name, for the chart and the log
      <input
        class="field"
        placeholder="Gulf of Venice"
        maxlength={limits.nameCharacters}
        value={sea.waters[patch]?.name}
        oninput={({ currentTarget }) => rename(patch, currentTarget.value)}
        {@attach awaitName}
      />
    </label>
  {/key}
  <p>
    <button class="link" onclick={() => easel.set({ waters: sea.waters.toSpliced(patch, 1) })}>
      Remove these waters
    </button>
  </p>
{:else}
  <p class="aside">{MEANINGS[patch]}</p>
{/if}
<Lanes />
