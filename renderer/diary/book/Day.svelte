<script lang="ts">
  import type { BookDay, Leaf } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { earlierIn, isEarlier } from '../earlier/earlier.ts';
  import EarlierChapter from '../earlier/EarlierChapter.svelte';
  import LogBegins from '../earlier/LogBegins.svelte';
  import { getDiary } from './diary.svelte.ts';
  import Gap from './Gap.svelte';
  import LeafRow from './LeafRow.svelte';
  import PostedMark from './PostedMark.svelte';
  import { stretchOf } from './stretches.ts';

  const { day, place }: { day: BookDay; place: number } = $props();

  const { scribe } = getSitting();
  const diary = getDiary();
  const { posted, chapters, first: firstDay } = $derived(diary.contents);
  const logged = $derived(day.leaves.filter((leaf) => !isEarlier(leaf)));
  const leaves = $derived(logged.filter(({ id }) => !scribe.inHand.has(id)));
  const shown = $derived(leaves.filter(isShown));
  /** A chapter that opens the day stands above its date. */
  const opening = $derived(shown[0]?.kind === 'chapter' ? shown[0] : undefined);
  const first = $derived(leaves.find((leaf) => leaf !== opening && shown.includes(leaf)));

  /** A time is given once, for all that happened in its minute. */
  function isTimed(leaf: Leaf): boolean {
    return leaf === shown.find(({ kind, at }) => kind === 'event' && at === leaf.at);
  }

  function isShown(leaf: Leaf): boolean {
    if ('prose' in leaf && leaf.prose.length === 0 && !leaf.rewritten) return false;
    const hidden = 'hidden' in leaf && leaf.hidden;
    return !hidden || diary.showingHidden || diary.found?.leafId === leaf.id;
  }
</script>

{#each earlierIn(day.leaves) as earlier (earlier.chapter.id)}
  <EarlierChapter {earlier} heading={day.heading} />
{/each}
{#if day.at === firstDay && chapters.some(isEarlier)}<LogBegins />{/if}
{#if posted?.day === day.at && posted.leafId === null}<PostedMark {posted} />{/if}
{#if opening}
  {#key opening.id}<LeafRow leaf={opening} {place} />{/key}
{/if}
{#if day.at >= firstDay}
  <header>
    <h3>{day.heading}</h3>
    {#if shown.length > 0}
      <button
        class="link"
        aria-label="Share this day: {day.heading}"
        onclick={() => (diary.sharing = { stretch: stretchOf(logged) })}
      >
        Share this day
      </button>
    {/if}
  </header>
{/if}
{#if first}<Gap where={{ before: first.id }} />{/if}
{#each leaves as leaf (leaf.id)}
  {#if leaf !== opening && shown.includes(leaf)}<LeafRow
      {leaf}
      {place}
      timed={isTimed(leaf)}
    />{/if}
  {#if posted?.leafId === leaf.id}<PostedMark {posted} />{/if}
{/each}

<style>
  header {
    position: relative;
    margin: 1.5em var(--margin) 0;
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 0.8em;
    font: 600 1.08em/1.3 var(--serif);
    font-variant-caps: small-caps;
    letter-spacing: 0.05em;
  }

  h3::before,
  h3::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }

  button {
    position: absolute;
    inset: 0 0 0 auto;
    padding-left: 10px;
    background: var(--card);
    opacity: 0;
  }

  header:hover button,
  button:focus-visible {
    opacity: 1;
  }
</style>
