<script lang="ts">
  import { counted } from '../../../words.ts';
  import Choices from '../Choices.svelte';
  import { getEasel } from '../easel.svelte.ts';
  import { repainted } from '../painting.ts';
  import Tools from './Tools.svelte';

  const easel = getEasel();

  function tidy(): void {
    let specks = 0;
    easel.put(repainted(easel.sea, (painting) => (specks = painting.tidy())));
    const text = specks === 0 ? 'There are no specks.' : `${counted(specks, 'speck')} painted out.`;
    easel.notice = { text, problem: false };
  }
</script>

<p>
  {#if easel.sea.picture}
    Click the sea on your map, once for each shade. What stays tinted is land. Then mend narrow
    straits and small islands with the brush.
  {:else}
    Paint the land. Draw a coast with the brush and fill behind it, or take whole squares.
  {/if}
</p>
<Choices
  label="Paint"
  names={{ water: 'Water', land: 'Land', sands: 'Drying sands' }}
  bind:value={easel.ground}
/>
<Tools />
<div class="row">
  <button class="button" onclick={tidy}>Tidy specks</button>
  <span class="aside">left by names and soundings</span>
</div>
