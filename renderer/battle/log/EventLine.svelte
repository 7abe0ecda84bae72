<script lang="ts">
  import ProseText from '../../log/ProseText.svelte';
  import GroundsList from './GroundsList.svelte';
  import type { Line } from './lines.ts';
  import Rolls from './Rolls.svelte';

  const { prose, weight, rolls, grounds }: Line = $props();
</script>

{#snippet words()}<span class={weight}><ProseText {prose} /></span>{/snippet}

{#if rolls.length > 0 || grounds}
  <details class="fold">
    <summary>{@render words()}</summary>
    {#if rolls.length > 0}<Rolls {rolls} />{:else if grounds}<GroundsList
        grounds={[grounds]}
      />{/if}
  </details>
{:else}
  <p>{@render words()}</p>
{/if}

<style>
  p {
    padding: 3px 2px 3px 14px;
  }

  span {
    display: block;
    font: 15px/1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .turning {
    font-weight: 650;
  }

  .idle {
    color: var(--muted);
  }
</style>
