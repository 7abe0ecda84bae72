<!-- @component What the dice that the player has just typed came to. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import ThrowLine from './ThrowLine.svelte';

  const MOST_LINES = 5;

  const sitting = getSitting();
  const { last, prompt } = $derived(sitting.thrower);
</script>

{#if last}
  <div class="card" role="group" aria-label="Your last dice">
    <p class="aside">
      <span>You threw: {last.prompt.about}</span>
      {#if !prompt}
        <button
          class="link"
          aria-keyshortcuts="Backspace"
          onclick={() => sitting.thrower.takeBack()}
        >
          Take back
        </button>
      {/if}
    </p>
    <ul class="stack">
      {#each last.lines.slice(-MOST_LINES) as line, place (place)}<ThrowLine {line} />{/each}
    </ul>
  </div>
{/if}

<style>
  .card {
    padding: 6px 10px;
  }

  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }

  .link {
    min-height: 24px;
    white-space: nowrap;
  }

  ul {
    gap: 1px;
  }
</style>
