<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';

  const { scribe } = getSitting();
</script>

<span class={scribe.problem === null ? 'aside' : 'warning'} data-testid="saved">
  {#if scribe.problem !== null}Not saved{:else if scribe.busy}Saving…{:else}Saved{/if}
</span>

<style>
  span {
    min-width: 4.2em;
    text-align: right;
    white-space: nowrap;
  }
</style>
