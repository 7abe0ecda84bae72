<!-- @component Where the reader is, and how he is reading. -->
<script lang="ts">
  import SavedState from '../writing/SavedState.svelte';
  import { getDiary } from './diary.svelte.ts';

  const diary = getDiary();
  const day = $derived(diary.contents.days[diary.firstInSight]);
</script>

<div class="head">
  <p>
    {#if diary.chapter}<i>{diary.chapter.title}</i> ·{/if}
    {day?.heading}
  </p>
  <SavedState />
  <label class="row"><input type="checkbox" bind:checked={diary.showingDice} /> Every die</label>
  <label class="row">
    <input type="checkbox" bind:checked={diary.showingHidden} /> Hidden entries
  </label>
  <button class="button" aria-keyshortcuts="P" onclick={() => (diary.sharing = {})}>
    Share… <kbd>P</kbd>
  </button>
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: 18px;
    height: 46px;
    padding: 0 16px 0 20px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  p {
    flex: 1;
    overflow: hidden;
    color: var(--muted);
    font: 17px var(--serif);
    text-overflow: ellipsis;
  }

  .row {
    flex-wrap: nowrap;
    gap: 2px;
    font-size: 12px;
  }
</style>
