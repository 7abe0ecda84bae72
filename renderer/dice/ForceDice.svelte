<!-- @component On a force's card: which of its dice the player throws. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { isOwn, kindsOf } from './choices.ts';
  import Tick from './Tick.svelte';

  const { forceId }: { forceId: string } = $props();

  const sitting = getSitting();
  const kinds = $derived(kindsOf(sitting).filter(({ byForce }) => byForce));
  const own = $derived(kinds.filter(({ id }) => isOwn(sitting.desk.asks, id, forceId)));
  const whose = $derived(own.length === kinds.length ? 'all yours' : 'some are yours');
</script>

<details class="fold">
  <summary class="aside">Dice: {own.length === 0 ? 'Dogger rolls' : whose}</summary>
  <fieldset>
    <legend>I throw this force’s dice for</legend>
    {#each kinds as { id, title } (id)}
      <label class="row"><Tick kind={id} {forceId} /> {title}</label>
    {/each}
  </fieldset>
</details>

<style>
  fieldset {
    padding-left: 14px;
    font-size: 12px;
  }

  label {
    min-height: 24px;
  }
</style>
