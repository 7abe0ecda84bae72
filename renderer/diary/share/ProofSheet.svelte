<!-- @component The chosen entries as a reader will meet them. Any of them can begin or end the post. -->
<script lang="ts">
  import type { Preview } from '../../../electron/api/types.ts';
  import Drawing from '../Drawing.svelte';
  import RichText from '../RichText.svelte';
  import type { Sharing } from './sharing.svelte.ts';

  const { sharing, preview }: { sharing: Sharing; preview: Preview } = $props();
</script>

<article class="prose">
  <h3 class="title">{preview.title}</h3>
  <p class="subtitle">{preview.subtitle}</p>
  {#each preview.proofs as proof, index (index)}
    {#if 'title' in proof}
      <h3 class={proof.kind}>{proof.title}</h3>
    {:else}
      <div class={['proof', proof.kind]}>
        {#if 'text' in proof}
          <RichText text={proof.text} />
          {#if proof.dice.length > 0}<div class="dice"><RichText text={proof.dice} /></div>{/if}
        {:else}
          <figure>
            {#if proof.kind === 'drawing'}
              <Drawing drawing={proof.drawing} label={proof.caption || 'The chart'} />
            {:else}
              <img
                src="/photographs/{sharing.id}/{proof.id}"
                alt={proof.description}
                loading="lazy"
              />
            {/if}
            {#if proof.caption}<figcaption>{proof.caption}</figcaption>{/if}
          </figure>
        {/if}
        {#if proof.leafId !== null}
          {const leafId = $derived(proof.leafId)}
          <div class="ends">
            <button class="button small" onclick={() => sharing.moveEnd({ from: { leafId } })}>
              Begin here
            </button>
            <button class="button small" onclick={() => sharing.moveEnd({ to: { leafId } })}>
              End here
            </button>
          </div>
        {/if}
      </div>
    {/if}
  {/each}
</article>

<style>
  article {
    max-width: 640px;
    margin: auto;
    overflow-wrap: anywhere;
  }

  h3 {
    margin: 18px 0 6px;
    font: 600 19px/1.2 var(--serif);
  }

  .title {
    margin: 0;
    font-size: 30px;
  }

  .subtitle,
  figcaption {
    color: var(--muted);
    font-size: 15px;
    font-style: italic;
  }

  .chapter {
    margin-top: 26px;
    font-size: 24px;
  }

  .day {
    padding-bottom: 2px;
    border-bottom: 1px solid var(--line);
  }

  .proof {
    position: relative;
    padding: 4px 0;
  }

  .note {
    margin: 4px 0;
    padding-left: 12px;
    border-left: 3px solid var(--brass);
  }

  .dice {
    margin: 3px 0 0 16px;
    color: var(--muted);
    font: 11.5px/1.2 var(--sans);
  }

  figure {
    max-width: 480px;
    margin: 6px auto;
    text-align: center;
    content-visibility: auto;
    contain-intrinsic-height: auto 440px;
  }

  img {
    max-width: 100%;
    max-height: 420px;
  }

  .ends {
    position: absolute;
    right: -20px;
    bottom: calc(100% - 8px);
    display: flex;
    gap: 4px;
    font: 12px var(--sans);
    opacity: 0;
    pointer-events: none;
  }

  .proof:is(:hover, :focus-within) {
    background: var(--brass-wash);
    box-shadow:
      8px 0 var(--brass-wash),
      -8px 0 var(--brass-wash);
  }

  .proof:is(:hover, :focus-within) .ends {
    opacity: 1;
    pointer-events: auto;
  }
</style>
