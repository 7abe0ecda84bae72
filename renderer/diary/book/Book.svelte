<!-- @component The days, one under another. Only those in sight are on the page. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import { listenForKeys } from '../../campaign/keystrokes.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import NoteBox from '../../log/NoteBox.svelte';
  import { leaveBookmark } from './bookmark.ts';
  import Day from './Day.svelte';
  import { getDiary, type Destination } from './diary.svelte.ts';
  import { highlight } from './highlighting.ts';
  import { placeOf } from './paging.ts';
  import { focusLeaf, leafElement, stepThrough } from './stepping.ts';
  import TitlePage from './TitlePage.svelte';

  const DAY_GUESS_PX = 900;
  const BUFFER_PX = 500;
  /** A leaf that is turned to stands this far down, under what led up to it. */
  const LEAD_IN_PX = 120;
  const STEPS: Partial<Record<string, 1 | -1>> = { j: 1, k: -1 };

  const sitting = getSitting();
  const diary = getDiary();
  const { days } = $derived(diary.contents);
  let scroller = $state<HTMLElement>();
  let list = $state<VirtualizerHandle>();
  let end: HTMLElement;
  /** The day that has the focus stays on the page, with any box that is open in it. */
  let focused = $state<number | null>(null);
  let sought = $state<number | null>(null);
  const kept = $derived([focused, sought].filter((place) => place !== null));

  function see(): void {
    if (!list || sought !== null) return;
    const topPx = list.getScrollOffset();
    diary.see(list.findItemIndex(topPx + 1), list.findItemIndex(topPx + list.getViewportSize()));
  }

  function markPlace(): void {
    const day = days[diary.firstInSight];
    if (!list || !day) return;
    leaveBookmark(sitting, day.at, list.getScrollOffset() - list.getItemOffset(diary.firstInSight));
  }

  function scrolled(): void {
    see();
    if (sought === null) markPlace();
  }

  async function painted(): Promise<void> {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }

  /** From the top of its day. In a long leaf, the word that was found must be in sight. */
  function offsetOf(book: HTMLElement, leaf: HTMLElement): number {
    const topOf = (thing?: Element | Range | null): number =>
      thing?.getBoundingClientRect().top ?? -Infinity;
    const word = highlight(leaf, diary.found?.words ?? []);
    const topPx = Math.max(topOf(leaf) - LEAD_IN_PX, topOf(word) - book.clientHeight / 2);
    return topPx - topOf(leaf.closest('[data-day]'));
  }

  async function turn(book: HTMLElement, destination: Destination): Promise<void> {
    const { day, leafId, offsetPx } = destination;
    const place = (sought = placeOf(days, day));
    await tick();
    const leaf = leafId ? leafElement(book, leafId) : null;
    list?.scrollToIndex(place, { offset: offsetPx ?? (leaf ? offsetOf(book, leaf) : 0) });
    await painted();
    if (diary.destination !== destination) return;
    // The list of results keeps the focus, so that the next can be tried.
    if (!diary.found && !document.activeElement?.matches('input, textarea')) {
      book.focus({ preventScroll: true });
      focusLeaf(leaf);
    }
    sought = null;
    scrolled();
    void diary.readAhead();
  }

  /** The days above the box have no true height until they have been read and laid out. */
  async function showEnd(): Promise<void> {
    const last = days.length - 1;
    if (list && list.findItemIndex(list.getScrollOffset() + list.getViewportSize()) < last) {
      await diary.turnTo({ day: days[last]?.at ?? 0 });
    }
    await painted();
    end.scrollIntoView({ block: 'nearest' });
  }

  async function showNote(keyed: boolean): Promise<void> {
    await diary.catchUp();
    if (keyed) scroller?.focus({ preventScroll: true });
  }

  $effect(() => {
    const [book, { destination }] = [scroller, diary];
    if (book && destination) untrack(() => void turn(book, destination));
  });

  $effect(() =>
    listenForKeys(({ key, commanded }) => {
      const [book, by] = [scroller, STEPS[key]];
      if (!book || !by || commanded || book.closest('[inert]')) return undefined;
      return () => stepThrough(book, by);
    }),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class="book"
  aria-label="The diary"
  data-book
  data-testid="diary"
  tabindex="0"
  bind:this={scroller}
>
  <div class="page">
    {#if scroller}
      <Virtualizer
        data={days}
        getKey={({ at }) => at}
        scrollRef={scroller}
        itemSize={DAY_GUESS_PX}
        bufferSize={BUFFER_PX}
        keepMounted={kept}
        onscroll={scrolled}
        onresize={see}
        bind:this={list}
      >
        {#snippet children({ at, heading }, place)}
          {const day = $derived(diary.day(at))}
          <div data-day={at} onfocusin={() => (focused = place)}>
            {#if place === 0}<TitlePage />{/if}
            {#if day}
              <Day {day} {place} />
            {:else}
              <p class="unread" style:height="{DAY_GUESS_PX}px">{heading}</p>
            {/if}
          </div>
        {/snippet}
      </Virtualizer>
    {/if}
    <div class="end" bind:this={end} onfocusin={showEnd}><NoteBox shown={showNote} /></div>
  </div>
</section>

<style>
  .book {
    --margin: 4.6em;
    --tallest: 62vh;
    overflow-y: scroll;
    outline: none;
    overflow-anchor: none;
    scroll-padding-block: 1em 3.5em;
    scrollbar-color: var(--edge) transparent;
    font: clamp(19px, 1.15vw, 23px) / 1.42 var(--serif);
  }

  .page {
    width: min(32em + 2 * var(--margin), 100%);
    min-height: 100%;
    margin: 0 auto;
    border-inline: 1px solid var(--line);
    background: var(--card);
    box-shadow: 0 0 28px rgb(60 45 10 / 7%);
  }

  .book:focus-visible .page {
    border-color: var(--edge);
  }

  [data-day] {
    display: flow-root;
  }

  .unread {
    padding-top: 1.6em;
    color: var(--muted);
    font-variant-caps: small-caps;
    letter-spacing: 0.05em;
    text-align: center;
  }

  .end {
    --around: 0;
    --above: none;
    --hand: 1em/1.42 var(--serif);
    padding: 0.8em var(--margin) 2.5em;
  }
</style>
