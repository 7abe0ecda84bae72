<!-- @component The keys of one die, laid out as they are on the keyboard. -->
<script lang="ts">
  import { hasKeyForEachFace, hintFor, keysOf } from './die-keys.ts';

  const { sides, onpress }: { sides: number; onpress: (key: string) => void } = $props();
</script>

<div class="keys" role="group" aria-label="Faces of the d{sides}">
  {#each keysOf(sides) as key, place (key)}
    {const face = $derived(hasKeyForEachFace(sides) ? String(place + 1) : key)}
    <button class="button" aria-label={face} onclick={() => onpress(key)}>
      {face}{#if face !== key}<kbd>{key.toUpperCase()}</kbd>{/if}
    </button>
  {/each}
</div>
<p class="aside">{hintFor(sides)}</p>

<style>
  .keys {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 2px;
  }

  .button {
    flex-direction: column;
    gap: 0;
    height: 28px;
    padding: 0;
    border-radius: 4px;
    font-size: 12px;
    font-weight: 600;
    line-height: 1;
  }

  kbd {
    font-size: 9px;
    line-height: 1;
  }

  p {
    font-size: 11px;
  }
</style>
