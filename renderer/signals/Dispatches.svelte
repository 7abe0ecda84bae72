<!-- @component WIR-6: who knows of a report where there is no wireless, and how it may be got home. -->
<script lang="ts">
  import type { WordedReport } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { when } from '../words.ts';
  import { hasBeenTold } from './held.ts';

  const { report }: { report: WordedReport } = $props();

  const LIST = new Intl.ListFormat('en-GB');

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const { heldBy, passage, way } = $derived(report);
  const knowing = $derived(view.forces.filter(({ id }) => hasBeenTold(report, id)));
  const bearers = $derived(
    knowing.filter(({ port, inAction, calling }) => port === null && !inAction && !calling),
  );
</script>

{#if heldBy === null}
  {#if passage}<p class="aside">Word came {way} at {when(passage.arrives, view.now)}.</p>{/if}
{:else}
  <p class="warning">
    {#if knowing.length > 0}
      Known only to {LIST.format(knowing.map(({ name }) => name))}.
    {:else}
      No force that saw it is left on the chart.
    {/if}
    {#if passage}
      Word is coming {way}, and is due at {when(passage.arrives, view.now)}.
    {:else if knowing.length > 0}
      The rest will hear when word reaches a port or a signal station.
    {/if}
    <RuleLink rule="WIR-6" />
  </p>
  {#if sitting.free && passage?.by !== 'station' && bearers.length > 0}
    <div class="row">
      {#each bearers as { id: forceId, name, ships } (forceId)}
        <button class="button small" onclick={() => sitting.order({ kind: 'dispatches', forceId })}>
          {ships.length > 1 ? `Send a ship of ${name}` : `Send ${name}`} home with dispatches
        </button>
      {/each}
    </div>
  {/if}
{/if}
