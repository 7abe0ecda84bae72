<!-- @component Part of a route, in the line that shows how it will be sailed. Its points are on the screen. -->
<script lang="ts">
  import type { Going, Point } from '../../../electron/api/types.ts';
  import { zigzag } from './zigzag.ts';

  const { going, line, faint = false }: { going: Going; line: Point[]; faint?: boolean } = $props();

  const points = $derived(
    (going === 'beating' ? zigzag(line) : line)
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`)
      .join(' '),
  );
</script>

<g class={{ faint }}>
  <polyline class={going} {points} />
  {#if going === 'rowing'}<polyline class="oars" {points} />{/if}
</g>

<style>
  polyline {
    fill: none;
    stroke: var(--own);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .faint {
    opacity: 0.62;
  }

  .close-hauled {
    stroke-dasharray: 7 3;
  }

  .beating,
  .rowing {
    stroke-width: 1.4;
  }

  .oars {
    stroke-dasharray: 1 4;
    stroke-width: 7;
  }

  .becalmed {
    stroke-dasharray: 0 5;
    stroke-linecap: round;
    stroke-width: 3;
  }

  .stormbound {
    stroke: var(--enemy);
    stroke-dasharray: 2 2;
    stroke-width: 4;
  }
</style>
