<!-- @component On the course dial: the wind, and the headings that no ship can sail. -->
<script lang="ts">
  import { sectorPath } from '../../shapes.ts';
  import type { Breeze } from './wind.ts';

  const { breeze, toDeg }: { breeze: Breeze; toDeg: number } = $props();

  const { fromDeg, calm } = $derived(breeze);
</script>

{#if !calm}
  <g transform="rotate({fromDeg})">
    <path class="barred" d={sectorPath(-toDeg, toDeg, 46)} />
    <path class="wind" d="M0 -23L-6 -34L-1.5 -32V-48H1.5V-32L6 -34Z" />
  </g>
{/if}

<style>
  .barred {
    fill: var(--enemy);
    opacity: 0.16;
  }

  .wind {
    fill: var(--wind);
  }
</style>
