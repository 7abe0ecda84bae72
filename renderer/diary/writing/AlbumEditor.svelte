<!-- @component The photographs of a note that is being written. -->
<script lang="ts">
  import Picture from '../../tabletop/sittings/Picture.svelte';
  import type { NoteDraft } from './note-draft.svelte.ts';

  /** `refocus` is for a button that goes when it is pressed. */
  const { draft, refocus }: { draft: NoteDraft; refocus: () => void } = $props();

  function strike(id: string): void {
    if (!draft.struckOut.delete(id)) draft.struckOut.add(id);
  }

  function moveEarlier(index: number): void {
    refocus();
    draft.moveEarlier(index);
  }

  function leaveOutTheRest(): void {
    refocus();
    draft.leaveOutTheRest();
  }
</script>

{#if draft.photographs.length > 0}
  <ul aria-label="Photographs">
    {#each draft.photographs as photograph, index (photograph.id)}
      {const struck = $derived(draft.struckOut.has(photograph.id))}
      <li>
        <div class={{ struck }}><Picture {photograph} /></div>
        <input
          class="field"
          aria-label="Caption"
          placeholder="Caption"
          maxlength="500"
          disabled={struck}
          bind:value={() => photograph.caption, (words) => draft.caption(photograph, words)}
        />
        <div class="row">
          <button class="link" onclick={() => strike(photograph.id)}>
            {struck ? 'Keep it after all' : 'Delete'}
          </button>
          {#if index > 0}
            <button class="link" onclick={() => moveEarlier(index)}>Move earlier</button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
{/if}
{#if draft.waiting[0]}
  <p class="row aside">
    <span role="status">
      Adding “{draft.waiting[0].name}”{#if draft.waiting.length > 1}, with {draft.waiting.length -
          1}
        to follow{/if}…
    </span>
    {#if draft.waiting.length > 1}
      <button class="link" onclick={leaveOutTheRest}>Leave out the rest</button>
    {/if}
  </p>
{/if}

<style>
  ul {
    display: grid;
    overflow-y: auto;
    grid-template-columns: repeat(auto-fill, minmax(max(125px, 30%), 1fr));
    gap: 10px;
    max-height: var(--tallest, 40vh);
    padding: 4px 10px;
    font: 12px var(--sans);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  li .row {
    gap: 0 12px;
  }

  .struck {
    filter: grayscale(1);
    opacity: 0.25;
  }

  .link {
    min-height: 24px;
  }

  p {
    padding: 4px 10px;
    font-family: var(--sans);
    overflow-wrap: anywhere;
  }
</style>
