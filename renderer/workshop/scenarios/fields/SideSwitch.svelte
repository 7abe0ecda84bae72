<script lang="ts">
  import { getEditor } from '../editor.svelte.ts';
  import { sideName } from '../wording.ts';

  const editor = getEditor();
</script>

<div class="sides" role="group" aria-label="The side to edit">
  {#each editor.scenario.sides as side, place (place)}
    {const count = $derived(editor.problemsAt(editor.page, place).length)}
    <button
      class={['button', place === 1 && 'second']}
      aria-pressed={place === editor.place}
      onclick={() => editor.go({ page: editor.page, side: place })}
    >
      <span class="name">{sideName(side, place)}</span>
      {#if count > 0}<span class="warning">{count} to mend</span>{/if}
    </button>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }

  .name {
    overflow: hidden;
    font: 600 17px var(--serif);
    text-overflow: ellipsis;
  }

  .button::before {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--own);
    content: '';
  }

  .second::before {
    width: 8px;
    height: 8px;
    border-radius: 0;
    background: var(--enemy);
    rotate: 45deg;
  }
</style>
