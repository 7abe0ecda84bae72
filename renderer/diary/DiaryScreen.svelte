<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { messageOf } from '../client.ts';
  import { bookmarkOf } from './book/bookmark.ts';
  import { Diary } from './book/diary.svelte.ts';
  import OpenDiary from './OpenDiary.svelte';

  const sitting = getSitting();
  let opening = $state.raw(open());

  function open(): Promise<Diary> {
    return Diary.open(sitting, bookmarkOf(sitting));
  }
</script>

{#await opening then diary}
  <OpenDiary {diary} />
{:catch error}
  <div class="stack">
    <p class="card problem" role="alert">{messageOf(error)}</p>
    <button class="button" onclick={() => (opening = open())}>Try again</button>
  </div>
{/await}

<style>
  div {
    place-self: center;
    justify-items: center;
  }
</style>
