<!-- @component One leaf, with its time in one margin and its buttons in the other. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { tick } from 'svelte';
  import type { Leaf } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import Dice from '../../log/Dice.svelte';
  import { clockIn } from '../../words.ts';
  import { chapterOf } from '../writing/amending.ts';
  import type { Draft } from '../writing/draft.ts';
  import Editor from '../writing/Editor.svelte';
  import { NoteDraft } from '../writing/note-draft.svelte.ts';
  import NoteEditor from '../writing/NoteEditor.svelte';
  import { takesFiles } from '../writing/taking-files.ts';
  import { choicesAt, wordsOf, type Choice } from './choices.ts';
  import { getDiary } from './diary.svelte.ts';
  import Gap from './Gap.svelte';
  import LeafMenu from './LeafMenu.svelte';
  import LeafText from './LeafText.svelte';
  import { returnFocus } from './stepping.ts';
  import { battleOf } from './stretches.ts';

  interface Props {
    leaf: Leaf;
    /** Of its day, in the contents. */
    place: number;
    /** Its time is set in the margin. */
    timed?: boolean;
  }

  const { leaf, place, timed = false }: Props = $props();

  const NAMES = {
    event: 'The entry',
    quiet: 'The quiet line',
    note: 'Your note',
    chapter: 'The chapter',
    chart: 'The track chart',
    battle: 'The battle report',
  };

  const sitting = getSitting();
  const diary = getDiary();
  const dayAt = $derived(diary.contents.days[place]?.at ?? 0);
  const time = $derived(clockIn(dayAt, leaf.at));
  /** A battle whose report is not in the book is reached from its entry. */
  const unreported = $derived(
    leaf.kind === 'event' && !diary.day(dayAt)?.leaves.some(isItsReport) && leaf.battleId,
  );
  const dice = $derived('dice' in leaf ? leaf.dice : []);
  const hidden = $derived('hidden' in leaf && leaf.hidden === true);
  const found = $derived(diary.found?.leafId === leaf.id);
  let showingDice = $derived(diary.showingDice);
  let draft = $state.raw<Draft | null>(null);
  let chapter = $state.raw<Draft | null>(null);
  let gap: { write: (files?: File[]) => void };

  function isItsReport(other: Leaf): boolean {
    return other.kind === 'battle' && !other.hidden && other.battleId === battleOf(leaf);
  }

  function edit(): void {
    draft ??=
      wordsOf(sitting, leaf) ?? (leaf.kind === 'note' ? new NoteDraft(sitting, leaf) : null);
  }

  /** Photographs join a note, and otherwise begin one. */
  function take(files: File[]): void {
    if (leaf.kind === 'note' && !leaf.original) edit();
    if (draft instanceof NoteDraft) draft.add(files);
    else gap.write(files);
  }

  async function close(keyed: boolean, box: Draft | null): Promise<void> {
    const leafId = leaf.id;
    await diary.catchUp();
    if (box === draft) draft = null;
    else chapter = null;
    await tick();
    if (keyed) returnFocus(box?.id, leafId);
  }

  /** The leaf may go, and the focus with it. */
  async function choose({ act }: Choice): Promise<void> {
    await act();
    await diary.catchUp();
    await tick();
    if (!diary.past) returnFocus();
  }

  function choices(): Choice[][] {
    const writeAfter = (): void => gap.write();
    const beginChapter = (): unknown =>
      (chapter ??= chapterOf(sitting, { where: { before: leaf.id } }));
    return choicesAt({ sitting, diary, leaf, place, edit, writeAfter, beginChapter });
  }

  $effect(() => (chapter ? sitting.scribe.hold(chapter.id) : undefined));
</script>

{#if chapter}
  <div class="title new">
    <Editor
      draft={chapter}
      heading
      onclose={(keyed) => close(keyed, chapter)}
      aria-label="The chapter’s title"
      placeholder="The chapter’s title…"
    />
  </div>
{/if}
<div {@attach takesFiles(take)}>
  <div
    class={['leaf', leaf.kind, { hidden, found }]}
    data-leaf={leaf.id}
    aria-current={found || undefined}
  >
    <span class="time">
      {#if timed}{time}{/if}
      {#if hidden}<span class="aside">Hidden</span>{/if}
    </span>
    <div class="body">
      {#if draft instanceof NoteDraft}
        <NoteEditor {draft} onclose={(keyed) => close(keyed, draft)} aria-label="Your note" />
      {:else if draft}
        <div class={{ title: leaf.kind === 'chapter' }}>
          <Editor
            {draft}
            heading={leaf.kind === 'chapter'}
            onclose={(keyed) => close(keyed, draft)}
            aria-label={leaf.kind === 'chapter' ? 'The chapter’s title' : 'Your wording'}
          />
        </div>
      {:else}
        <!-- svelte-ignore a11y_no_static_element_interactions -->
        <div ondblclick={() => (leaf.kind === 'note' || leaf.kind === 'chapter') && edit()}>
          <LeafText {leaf} uncovered={found && diary.found?.inOriginal === true} />
        </div>
      {/if}
      {#if unreported}
        <button class="link" onclick={() => sitting.showBattle(unreported)}>
          Report and replay
        </button>
      {/if}
      {#if showingDice && dice.length > 0}<div class="dice">
          <Dice rolls={dice} addressOf={(place: number) => ({ leafId: leaf.id, place })} />
        </div>{/if}
    </div>
    <div class="marks">
      <LeafMenu label="{NAMES[leaf.kind]} at {time}" {choices} onchoose={choose} />
      {#if dice.length > 0}
        <button
          class="mark"
          aria-label="Dice"
          title="Dice"
          aria-expanded={showingDice}
          onclick={() => (showingDice = !showingDice)}
        >
          <Dices size={15} aria-hidden="true" />
        </button>
      {/if}
    </div>
  </div>
  <Gap where={{ after: leaf.id }} bind:this={gap} />
</div>

<style>
  .leaf {
    display: grid;
    grid-template-columns: var(--margin) minmax(0, 1fr) var(--margin);
  }

  .leaf:has(:global([data-opener]):is(:focus-visible, [aria-expanded='true'])) {
    background: color-mix(in srgb, var(--well) 45%, transparent);
  }

  .leaf.found {
    background: var(--brass-wash);
    box-shadow: inset 3px 0 var(--brass);
  }

  .found :global(::highlight(found)) {
    background: color-mix(in srgb, var(--brass) 45%, transparent);
  }

  div:global([data-dropping]) {
    box-shadow: 0 -8px 0 -6px var(--brass) inset;
  }

  .time {
    display: grid;
    align-content: start;
    padding: 0.16em 1.1em 0 0;
    color: var(--muted);
    font-size: 0.84em;
    text-align: right;
  }

  .time .aside {
    font: 600 10px/20px var(--sans);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .hidden .body {
    color: var(--muted);
    text-decoration: line-through 1px var(--edge);
  }

  .chapter,
  .title.new {
    margin-top: 2.6rem;
  }

  .title {
    font: 500 1.6em/1.2 var(--serif);
  }

  .title.new {
    margin: 1em calc(var(--margin) / 1.6) 0.5em;
  }

  .dice {
    font-family: var(--sans);
  }

  .marks {
    position: sticky;
    top: 4px;
    display: flex;
    align-self: start;
    padding-left: 0.7em;
  }

  .marks :global(.mark) {
    display: grid;
    place-items: center;
    width: 27px;
    height: 27px;
    padding: 0;
    border: 0;
    border-radius: 5px;
    outline-offset: -2px;
    background: none;
    color: var(--muted);
    cursor: pointer;
    opacity: 0.45;
  }

  .leaf:hover :global(.mark),
  .marks :global(.mark:is(:focus-visible, [aria-expanded='true'])) {
    opacity: 1;
  }

  .marks :global(.mark:hover) {
    background: var(--well);
    color: var(--ink);
  }
</style>
