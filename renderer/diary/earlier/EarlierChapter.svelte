<!-- @component An old post, as it lies in the book. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { Choice } from '../book/choices.ts';
  import { getDiary } from '../book/diary.svelte.ts';
  import LeafMenu from '../book/LeafMenu.svelte';
  import LeafText from '../book/LeafText.svelte';
  import Photographs from '../book/Photographs.svelte';
  import { returnFocus } from '../book/stepping.ts';
  import RichText from '../RichText.svelte';
  import { takesFiles } from '../writing/taking-files.ts';
  import { deleteEarlier, type Earlier } from './earlier.ts';

  const { earlier, heading }: { earlier: Earlier; heading: string } = $props();

  const sitting = getSitting();
  const diary = getDiary();
  const { chapter, note } = $derived(earlier);

  function edit(): Promise<void> {
    return diary.openEarlier(earlier);
  }

  async function take(files: File[]): Promise<void> {
    await edit();
    diary.earlier?.add(files);
  }

  async function erase(): Promise<void> {
    await deleteEarlier(sitting, earlier);
    await diary.catchUp();
    await tick();
    returnFocus();
  }

  function choices(): Choice[][] {
    const share = (toLeaf?: string) => () =>
      (diary.sharing = { stretch: { fromLeaf: chapter.id, toLeaf } });
    return [
      [
        { label: 'Edit, or change the date', act: edit },
        { label: 'Delete the chapter', act: erase },
      ],
      [
        { label: 'Share from here', act: share() },
        { label: 'Share this chapter', act: share(note.id) },
      ],
    ];
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="earlier" ondblclick={edit} {@attach takesFiles((files) => void take(files))}>
  <div class={['title', { found: diary.found?.leafId === chapter.id }]} data-leaf={chapter.id}>
    <div><LeafText leaf={chapter} uncovered={false} /></div>
    <LeafMenu
      label="The earlier chapter {chapter.title}"
      {choices}
      onchoose={({ act }: Choice) => act()}
    />
  </div>
  <h3>{heading}</h3>
  <div class={['post', { found: diary.found?.leafId === note.id }]} data-leaf={note.id}>
    <RichText text={note.text} />
    <Photographs photographs={note.photographs} />
  </div>
</div>

<style>
  .earlier {
    margin-top: 2.6rem;
  }

  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--margin);
    padding-left: var(--margin);
  }

  .title > :global(.mark) {
    display: grid;
    place-items: center;
    width: 27px;
    height: 27px;
    margin-left: 0.7em;
    padding: 0;
    border: 0;
    border-radius: 5px;
    background: none;
    color: var(--muted);
    cursor: pointer;
  }

  .title > :global(.mark:hover) {
    background: var(--well);
  }

  h3 {
    margin: 0.5em var(--margin);
    font: 600 1.08em/1.3 var(--serif);
    font-variant-caps: small-caps;
    letter-spacing: 0.05em;
    text-align: center;
  }

  .post {
    padding-inline: var(--margin);
  }

  .found {
    box-shadow: inset 3px 0 var(--brass);
  }

  .found :global(::highlight(found)) {
    background: color-mix(in srgb, var(--brass) 45%, transparent);
  }
</style>
