<script lang="ts">
  import Figure from './Figure.svelte';
  import { BEARINGS } from '../../words.ts';
  import { getHand } from './hand.svelte.ts';

  const hand = getHand();
  const sky = $derived(hand.form?.sky);
</script>

{#snippet bearings()}
  {#each BEARINGS as { name, deg } (deg)}<option value={deg}>{name}</option>{/each}
{/snippet}

{#if sky}
  <label class="labelled">
    Change
    <select class="field" bind:value={sky.change}>
      <option value="wind">Set the wind</option>
      <option value="fog">Bring down fog</option>
      <option value="rain">Bring on rain</option>
      <option value="gale">Raise a gale</option>
      <option value="calm">Bring on a calm</option>
      <option value="clear">Clear fog, rain or a gale</option>
    </select>
  </label>
  {#if sky.change === 'clear'}
    <label class="labelled">
      Which
      <select class="field" bind:value={sky.system}>
        <option value={-1}>All of it</option>
        {#each hand.reach?.systems ?? [] as { label }, place (place)}
          <option value={place}>{label}</option>
        {/each}
      </select>
    </label>
  {:else if sky.change === 'wind'}
    <div class="fields">
      <label class="labelled">
        From the
        <select class="field" bind:value={sky.fromDeg}>{@render bearings()}</select>
      </label>
      <Figure label="Beaufort force" max={10} bind:value={sky.windForce} />
      <Figure label="Holds, hours" min={1} max={240} bind:value={sky.hours} />
    </div>
    <p class="aside">Over the whole chart, but where a depression blows harder.</p>
  {:else}
    <div class="fields">
      <Figure label="Radius, miles" min={10} max={500} bind:value={sky.radiusNm} />
      <Figure label="Lasts, hours" min={1} max={240} bind:value={sky.hours} />
      {#if sky.change === 'gale'}
        <Figure label="Beaufort force" min={8} max={10} bind:value={sky.galeForce} />
      {/if}
      <Figure label="Drift, knots" max={30} bind:value={sky.speedKn} />
      {#if sky.speedKn > 0}
        <label class="labelled">
          Towards the
          <select class="field" bind:value={sky.courseDeg}>{@render bearings()}</select>
        </label>
      {/if}
    </div>
    <p class="aside">It begins at full size, and shrinks as its time runs out.</p>
  {/if}
{/if}
