<!-- @component What a ruling would do, pencilled on the chart. -->
<script lang="ts">
  import type { ChartFrame } from '../../chart/base/frame.ts';
  import { placed, polyline } from '../../chart/layers/shapes.ts';
  import type { Hand } from './hand.svelte.ts';

  const { frame, hand }: { frame: ChartFrame; hand: Hand } = $props();

  const { form, reach, destination } = $derived(hand);
  const sky = $derived(form?.deed === 'weather' ? form.sky : null);
  const cleared = $derived(sky?.change === 'clear' ? reach?.systems[sky.system] : undefined);
  const origin = $derived(hand.subject?.position ?? cleared?.centre);
</script>

<g aria-hidden="true">
  {#if origin}<circle transform={placed(frame, origin)} r="15" />{/if}
  {#if destination}
    {#if origin}<polyline class="dashed" points={polyline(frame, [origin, destination])} />{/if}
    <g transform={placed(frame, destination)}>
      <path d="M-11 0H-3M3 0H11M0-11V-3M0 3V11" />
      <circle r="7" />
      {#if sky}<circle class="dashed" r={Math.max(0, sky.radiusNm) * frame.pxPerNm} />{/if}
    </g>
  {/if}
</g>

<style>
  g {
    fill: none;
    stroke: light-dark(#96690d, #e0b660);
    stroke-width: 2;
    pointer-events: none;
  }

  .dashed {
    stroke-dasharray: 6 5;
  }
</style>
