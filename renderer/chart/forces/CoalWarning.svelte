<script lang="ts">
  import type { Reckoning, RouteFix } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { when } from '../../words.ts';
  import { squareAt } from '../places.ts';

  const { reckoning }: { reckoning: Reckoning } = $props();

  const sitting = getSitting();
  const { now, words } = $derived(sitting.desk.view);
  const { noReturn, runsDry } = $derived(reckoning);

  function whereAndWhen({ position, at }: RouteFix): string {
    return `${squareAt(sitting.drawing, position)}, at ${when(at, now)}`;
  }
</script>

{#if noReturn ?? runsDry}
  <p class="warning">
    {#if noReturn && noReturn.at > now}
      Point of no return: {whereAndWhen(noReturn)}.
    {:else if noReturn}
      Past the point of no return.
    {/if}
    {#if runsDry}{{ steam: 'Coal runs', sail: 'Stores run' }[words.voice]} out in {whereAndWhen(
        runsDry,
      )}.{/if}
  </p>
{/if}
