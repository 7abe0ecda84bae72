<script lang="ts">
  import type { Box } from './plotting.ts';
  import { apart, bearingOf, linePath, toward } from '../shapes.ts';
  import type { Tag } from './tags.ts';

  const { x, y, halfWidth, halfHeight, text, tone, about, clearPx }: Box & Tag = $props();

  /** From its edge, most of the way to what it is about. */
  const leader = $derived.by(() => {
    const to = { x: about.x - x, y: about.y - y };
    const from = {
      x: Math.max(-halfWidth, Math.min(halfWidth, to.x)),
      y: Math.max(-halfHeight, Math.min(halfHeight, to.y)),
    };
    return linePath([from, toward(from, bearingOf(from, to), apart(from, to) - clearPx * 0.45)]);
  });
</script>

<g class={tone} transform="translate({x} {y})" data-testid="tag">
  <path d={leader} />
  <rect x={-halfWidth} y={-halfHeight} width={2 * halfWidth} height={2 * halfHeight} rx="3" />
  <text>{text}</text>
</g>

<style>
  g {
    color: var(--ink);
  }

  .danger {
    color: var(--enemy);
  }

  .own {
    color: var(--own);
  }

  .safe {
    color: light-dark(#27633a, #8fd0a0);
  }

  .fire {
    color: light-dark(#9a420c, #f5ab74);
  }

  .pilot {
    color: light-dark(#755108, #e0b660);
  }

  path {
    stroke: currentColor;
    stroke-width: 0.8;
  }

  rect {
    fill: var(--card);
    fill-opacity: 0.9;
    stroke: currentColor;
    stroke-opacity: 0.55;
    stroke-width: 0.7;
  }

  text {
    fill: currentColor;
    font: 600 10px var(--sans);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
