<!-- @component What to do, on the chart of a war whose clock has not yet run. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { counted } from '../words.ts';

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const busy = $derived(
    view.forces.filter(({ order, operation }) => order.kind !== 'stop' && operation === null)
      .length,
  );
  const out = $derived(view.forces.filter(({ operation }) => operation !== null).length);
  const [directive] = $derived(view.war.directives);
  let dismissed = $state(false);
</script>

{#if view.role.outset && !dismissed}
  <div class="card next stack" role="group" aria-labelledby="first-day">
    <div class="head">
      <h3 id="first-day" class="heading">The first day of the war</h3>
      <button class="link" onclick={() => (dismissed = true)}>Dismiss</button>
    </div>
    <ol>
      {#if view.role.umpire}
        <li>
          The program plays both sides. <kbd class="die">U</kbd> turns to the other’s screens.
        </li>
        <li>To take a force in hand, choose it and click the sea.</li>
      {:else}
        <li>
          {#if busy > 0}You have {counted(busy, 'force')} with routine orders, which run themselves.{/if}
          {#if out > 0}{counted(out, 'force')}
            {out === 1 ? 'is' : 'are'} still on an operation.{/if}
          {busy + out > 0 ? 'The rest' : 'Your forces'} lie in port until you want them.
        </li>
        <li>
          {#if directive}
            The government’s first task is in square {directive.square}: see War
            <kbd class="die">V</kbd>. To send a force, choose it and click the sea.
          {:else}
            To send a force somewhere, choose it and click the sea.
          {/if}
        </li>
        {#if view.commerce}
          <li>
            Convoys gather and sail by themselves. You are asked for their escort and their way.
          </li>
        {/if}
      {/if}
      <li>Press <kbd class="die">Space</kbd>. The clock runs until something needs you.</li>
    </ol>
  </div>
{/if}

<style>
  .head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }

  ol {
    display: grid;
    gap: 5px;
    padding-left: 18px;
    list-style: decimal;
  }
</style>
