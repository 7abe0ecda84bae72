<!-- @component The player's note to himself, saved as it is typed. -->
<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';

  const { focused, onfinish }: { focused: boolean; onfinish: () => void } = $props();

  const sitting = getSitting();

  function press(event: KeyboardEvent): void {
    const sent = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (!sent && event.key !== 'Escape') return;
    event.preventDefault();
    onfinish();
  }
</script>

<label class="stack">
  <span class="eyebrow">Your note to yourself <kbd class="die">E</kbd></span>
  <textarea
    class="field prose"
    maxlength="10000"
    aria-keyshortcuts="E"
    placeholder="What do you mean to do next? It will be here when you come back."
    bind:value={() => sitting.visit.reminder, (text) => sitting.remind(text)}
    onblur={() => sitting.scribe.flush()}
    onkeydown={press}
    {@attach (box: HTMLElement) => (focused ? box.focus() : undefined)}></textarea>
</label>

<style>
  label {
    gap: 4px;
  }

  textarea {
    min-height: calc(1lh + 16px);
    max-height: 30vh;
    padding: 7px 12px;
    border-left: 3px solid var(--own);
    font-style: italic;
    field-sizing: content;
    resize: none;
  }
</style>
