<!-- @component For a campaign that is damaged or gone: the latest good backup, and what it would cost. -->
<script lang="ts">
  import type { Examination } from '../../electron/api/types.ts';
  import { addressOf } from '../address.ts';
  import type { Chosen, Strongroom } from './strongroom.svelte.ts';
  import { lossInWords, realTime, standsAt } from './wording.ts';

  const {
    room,
    chosen,
    examination,
  }: { room: Strongroom; chosen: Chosen; examination: Examination } = $props();

  const { offer, problem, laterCopy } = $derived(examination);
  const inPlace = $derived(chosen.place === 'here');
</script>

<p class="card problem" role="alert">
  {problem ?? `“${chosen.name}” has been deleted, or moved where Dogger has not yet seen it.`}
</p>
{#if laterCopy}
  <p class="card row">
    <span class="later">
      “{laterCopy.name}” in your library is a copy of it that goes further than any backup. {standsAt(
        laterCopy.standing,
      )}.
    </span>
    <a class="button small" href={addressOf(laterCopy.id)}>Open that</a>
  </p>
{/if}
{#if offer}
  {const { backup, loss } = $derived(offer)}
  <div class="card next stack" role="group" aria-labelledby="offer">
    <h3 id="offer" class="eyebrow">The latest good backup</h3>
    <div>
      {#if backup.standing}<p class="heading">{standsAt(backup.standing)}</p>{/if}
      <p class="aside">Made {realTime(backup.madeAt)} · checked just now, and sound</p>
    </div>
    <p class="prose">{lossInWords(backup, loss)}</p>
    <p class="row">
      <button
        class="button primary"
        aria-keyshortcuts="R"
        onclick={() => room.restore(chosen, backup, !inPlace)}
      >
        {inPlace ? 'Restore this backup' : 'Bring it into the library'} <kbd>R</kbd>
      </button>
      {#if inPlace}<span class="aside">
          The damaged file is set aside first, and is never deleted.
        </span>{/if}
    </p>
  </div>
{:else}
  <p class="card prose">
    Dogger has no good backup under this name, and has left the file as it is. If the campaign once
    had another name, look for that in the list. If you have a copy elsewhere, drop it on the start
    screen.
  </p>
{/if}

<style>
  .next {
    padding: 14px 16px;
  }

  .heading {
    font-size: 22px;
  }

  .later {
    flex: 1;
  }

  .row {
    gap: 12px;
  }
</style>
