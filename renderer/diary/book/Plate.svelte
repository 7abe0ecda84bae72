<!-- @component A leaf's chart or plan. Its room is kept while it is fetched, so nothing moves. -->
<script lang="ts">
  import type { Drawing as Drawn } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { call, messageOf } from '../../client.ts';
  import Drawing from '../Drawing.svelte';

  const props: { leafId: string; caption: string } = $props();

  /** A plate that is only scrolled past is never drawn. */
  const SETTLING_MS = 60;

  const sitting = getSitting();
  const leafId = $derived(props.leafId);
  const revision = $derived(sitting.desk.revision);
  let drawing = $state.raw<Drawn | null>(null);
  let problem = $state('');

  $effect(() => {
    if (!revision) return;
    const asked = { id: sitting.id, leafId };
    const timer = setTimeout(() => {
      call('leafDrawing', asked).then(
        (drawn) => (drawing = drawn),
        (error: unknown) => (problem = messageOf(error)),
      );
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  });
</script>

<figure>
  <div>
    {#if drawing}<Drawing {drawing} label={props.caption} />{:else}<p class="aside">
        {problem}
      </p>{/if}
  </div>
  <figcaption>{props.caption}</figcaption>
</figure>

<style>
  /* A plate has a margin of its own, and its frame should line up with the text. */
  figure {
    margin: 0.4em -2%;
  }

  div {
    display: grid;
    overflow: hidden;
    place-items: center;
    aspect-ratio: 640 / 560;
    background: var(--well);
    contain: strict;
  }

  figcaption {
    margin-top: 0.4em;
    color: var(--muted);
    font-size: 0.86em;
    font-style: italic;
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }
</style>
