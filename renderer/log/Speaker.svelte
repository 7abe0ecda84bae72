<!-- @component Who "we" are, in the umpire's log. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';

  const { side }: { side: string | null } = $props();

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const own = $derived(side === view.side.id);
</script>

<span class={{ own }}>
  {#if side === null}Umpire{:else}{own ? view.side.name : view.enemyName}{/if}
</span>

<style>
  span {
    color: var(--enemy);
    font: 600 10px var(--sans);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .own {
    color: var(--own);
  }
</style>
