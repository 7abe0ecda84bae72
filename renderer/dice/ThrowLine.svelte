<!-- @component One throw of a prompt: its dice so far, and what they came to. -->
<script lang="ts">
  import RuleLink from '../tables/RuleLink.svelte';
  import { resultOf, workingOf, type Line } from './throws.ts';

  interface Props {
    line: Line;
    /** If its next die is the one being typed, the figures so far. */
    figures?: string | null;
  }

  const { line, figures = null }: Props = $props();

  const { thrown, faces } = $derived(line);
  const result = $derived(resultOf(line));
</script>

<li class={{ due: figures !== null, many: thrown.count > 3 }}>
  <span class="faces">
    {#each { length: thrown.count }, die (die)}
      {#if die < faces.length}
        <span class="die">{faces[die]}</span>
      {:else if die === faces.length && figures !== null}
        <span class="die next">{figures}_</span>
      {:else}
        <span class="die blank"></span>
      {/if}
    {/each}
  </span>
  <span>
    {thrown.title}{#if result}: <strong>{result}</strong>{/if}
    <span class="working">{workingOf(thrown)}</span>
  </span>
  <RuleLink rule={thrown.rule} />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 7px;
    font-size: 12px;
    line-height: 1.25;
  }

  .due,
  strong {
    font-weight: 600;
  }

  .faces {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  .many {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .many .faces {
    grid-column: 1 / -1;
  }

  .die {
    min-width: 26px;
    height: 24px;
    font-size: 12px;
  }

  .next {
    border-color: var(--brass);
    box-shadow: 0 0 0 2px var(--brass);
  }

  .blank {
    border-style: dashed;
    background: none;
  }

  .working {
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }
</style>
