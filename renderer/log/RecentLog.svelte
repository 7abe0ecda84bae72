<script lang="ts">
  import { addressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { daysOf, latestRolled } from './arrangement.ts';
  import LogPassage from './LogPassage.svelte';

  const sitting = getSitting();
  const { log, logFrom, view } = $derived(sitting.desk);
  const rolled = $derived(latestRolled(log, view.now));
</script>

<h2 class="eyebrow">Log · turn {view.turn}</h2>
<div class="stack" data-testid="log">
  {#each daysOf(log) as { heading, passages }, index (heading)}
    {#if index > 0 || passages.length < log.length}<h3 class="aside">{heading}</h3>{/if}
    {#each passages as { key, passage } (key)}
      <LogPassage {passage} open={passage === rolled} />
    {/each}
  {/each}
</div>
{#if logFrom > 1}
  <a class="link" href={addressOf(sitting.id, 'diary')}>Earlier days are in the diary</a>
{/if}

<style>
  .stack {
    gap: 11px;
  }

  h3 {
    border-bottom: 1px solid var(--line);
    font-weight: 500;
  }
</style>
