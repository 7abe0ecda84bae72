<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { addressOf, earlierAddressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import Book from './book/Book.svelte';
  import { setDiary, type Diary } from './book/diary.svelte.ts';
  import RunningHead from './book/RunningHead.svelte';
  import { focusLeaf, leafElement } from './book/stepping.ts';
  import EarlierSheet from './earlier/EarlierSheet.svelte';
  import PastChart from './PastChart.svelte';
  import Rail from './rail/Rail.svelte';
  import ShareDialog from './share/ShareDialog.svelte';

  const props: { diary: Diary } = $props();

  const sitting = getSitting();
  // svelte-ignore state_referenced_locally
  const diary = setDiary(props.diary);
  let spread: HTMLElement;

  async function comeBack(leafId: string): Promise<void> {
    diary.past = null;
    await tick();
    focusLeaf(leafElement(spread, leafId));
  }

  /** The dialog may have moved the posted mark. */
  function stopSharing(): void {
    diary.sharing = null;
    void sitting.rereadLog();
  }

  async function putSheetAway(another: boolean): Promise<void> {
    const draft = diary.earlier;
    await diary.catchUp();
    if (another) return diary.openEarlier(null);
    diary.earlier = null;
    const chapter = diary.contents.chapters.find(({ id }) => id === draft?.chapterId);
    await diary.turnTo({ day: chapter?.day ?? diary.contents.today, leafId: chapter?.id });
  }

  function followAddress(): void {
    if (location.hash !== earlierAddressOf(sitting.id)) return;
    history.replaceState(null, '', addressOf(sitting.id, 'diary'));
    void diary.openEarlier(null);
  }

  onMount(followAddress);
  $effect(() => void diary.catchUp());
</script>

<svelte:window onhashchange={followAddress} />

<div class="diary">
  <!-- It lies under the chart as it was left, so that the way back is to the same place. -->
  <div class="open" inert={diary.past !== null || diary.earlier !== null} bind:this={spread}>
    <Rail />
    <RunningHead />
    <Book />
  </div>
  {#if diary.earlier}
    {#key diary.earlier}<EarlierSheet draft={diary.earlier} onclose={putSheetAway} />{/key}
  {/if}
  {#if diary.past}
    {const { leaf, desk } = diary.past}
    <PastChart {leaf} {desk} onclose={() => comeBack(leaf.id)} />
  {/if}
</div>
{#if diary.sharing}
  {#await sitting.scribe.flush() then}<ShareDialog
      range={diary.sharing?.stretch}
      onclose={stopSharing}
    />{/await}
{/if}

<style>
  .diary {
    position: relative;
  }

  .open {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(270px, 23%, 400px) minmax(0, 1fr);
  }

  .open[inert] {
    visibility: hidden;
  }
</style>
