<!-- @component TRD-1, TRD-2: the ways that each side's trade may take. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../../chart/base/frame.ts';
  import { polyline } from '../../chart/layers/shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  const sitting = getSitting();
  const trades = $derived(sitting.desk.view.commerce?.trades ?? []);
</script>

{#each [false, true] as ours (ours)}
  <!-- One group, so that ways that share a channel are no darker for it. -->
  <g class={ours ? 'own' : 'enemy'}>
    {#each trades.filter(({ own }) => (own !== null) === ours) as { id, stages } (id)}
      {#each stages.flatMap(({ ways }) => ways) as { track }, place (place)}
        <polyline points={polyline(frame, track)} />
      {/each}
    {/each}
  </g>
{/each}

<style>
  g {
    fill: none;
    opacity: 0.15;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 5;
  }

  .own {
    stroke: var(--own);
  }

  .enemy {
    stroke: var(--enemy);
  }
</style>
