<!-- @component A whole turn: what turned the battle, the sailing, the fire, and then the rest. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../wording.ts';
  import EventLine from './EventLine.svelte';
  import type { Line } from './lines.ts';

  interface Props {
    lines: Line[];
    /** With no fire, the rest needs a heading only to part it from the sailing. */
    silent?: boolean;
    /** It follows what turned the battle. */
    news?: Snippet;
    /** The fire of both sides. */
    children: Snippet;
  }

  const { lines, silent = false, news, children }: Props = $props();

  const passing = $derived(lines.filter(({ weight }) => weight === 'passing'));
  const idle = $derived(lines.filter(({ weight }) => weight === 'idle'));
</script>

{#snippet told(title: string, some: Line[])}
  {#if some.length > 0}
    <div>
      {#if title}<h3 class="eyebrow">{title}</h3>{/if}
      {#each some as line, order (order)}<EventLine {...line} />{/each}
    </div>
  {/if}
{/snippet}

{@render told(
  '',
  lines.filter(({ weight }) => weight === 'turning'),
)}
{@render news?.()}
{@render told(
  'Sailing',
  passing.filter(({ early }) => early),
)}
{@render children()}
{@render told(
  silent && !passing.some(({ early }) => early) ? '' : 'Afterwards',
  passing.filter(({ early }) => !early),
)}
{#if idle.length > 1}
  <details class="fold">
    <summary class="aside">{counted(idle.length, 'routine entry', 'routine entries')}</summary>
    {@render told('', idle)}
  </details>
{:else}
  {@render told('', idle)}
{/if}
