<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { particulars } from '../words.ts';
  import type { CurrentOperation } from './duties.ts';
  import ForceLine from './ForceLine.svelte';
  import OperationOrders from './OperationOrders.svelte';
  import { spell } from './wording.ts';

  const { operation, forces }: CurrentOperation = $props();

  const sitting = getSitting();
  const minutes = $derived(sitting.desk.view.now - operation.began);
  const reachable = $derived(forces.find(({ inAction }) => !inAction));
</script>

<article class="card stack" aria-label={operation.name}>
  <div>
    <h3 class="heading">{operation.name}</h3>
    <p class="aside">
      {particulars(
        operation.commander,
        minutes < 60 ? 'just begun' : `begun ${spell(minutes)} ago`,
      )}
    </p>
  </div>
  <OperationOrders
    {operation}
    forceId={(reachable ?? forces[0]).id}
    commandable={sitting.free && reachable !== undefined}
  />
  <ul>
    {#each forces as force (force.id)}<ForceLine {force} />{/each}
  </ul>
</article>

<style>
  article {
    box-shadow: inset 3px 0 var(--own);
  }

  ul {
    border-top: 1px solid var(--line);
  }
</style>
