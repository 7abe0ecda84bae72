<script lang="ts">
  import { counted } from '../../words.ts';
  import type { EarlierDraft } from './earlier-draft.svelte.ts';

  const { draft }: { draft: EarlierDraft } = $props();
</script>

<div role="status">
  {#if draft.wanting.length > 0}
    <div class="card next stack">
      <p>
        <strong>{counted(draft.wanting.length, 'picture')} did not come with the words.</strong>
        Dogger fetches nothing from the web, so add your own files, or copy each picture on the page and
        paste it here. A file of the same name gets its caption.
      </p>
      <ul>
        {#each draft.wanting as { name, caption }, index (index)}
          <li>
            {name}
            {#if caption}<span class="ship">{caption}</span>{/if}
          </li>
        {/each}
      </ul>
      <p>
        <button class="link" onclick={() => (draft.wanting = [])}>I have all that I want</button>
      </p>
    </div>
  {/if}
</div>

<style>
  ul {
    padding-left: 18px;
    list-style: disc;
    overflow-wrap: anywhere;
  }
</style>
