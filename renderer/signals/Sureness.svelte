<script lang="ts">
  import { SURENESS } from './wording.ts';

  const { sureness }: { sureness: number } = $props();

  const words = $derived(SURENESS[sureness - 1]);
</script>

<svg viewBox="0 0 22 12" width="22" height="12" role="img" aria-label={words}>
  <title>{words}</title>
  {#each [1, 2, 3, 4] as bar (bar)}
    <rect
      class={{ lit: bar <= sureness }}
      x={6 * bar - 6}
      y={12 - 3 * bar}
      width="4"
      height={3 * bar}
    />
  {/each}
</svg>

<style>
  rect {
    fill: var(--line);
  }

  .lit {
    fill: var(--ink);
  }
</style>
