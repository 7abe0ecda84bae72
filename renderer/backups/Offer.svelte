<!-- @component For a campaign that is damaged or gone: the latest good backup, and what it would cost. -->
<script lang="ts">
  import type { Examination } from '../../electron/api/types.ts';
  import { addressOf } from '../address.ts';
  import { scribeOf } from '../mishaps/scribes.svelte.ts';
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
  <div class="card next stack" role="group" aria-labelledby="later">
    <h3 id="later" class="eyebrow">A copy that goes further than any backup</h3>
    <p class="heading">{standsAt(laterCopy.standing)}</p>
    <p class="row">
      <a
        class="button primary"
        href={addressOf(laterCopy.id)}
        onclick={() => scribeOf(chosen.id).handOver(scribeOf(laterCopy.id), laterCopy.id)}
      >
        Play on in “{laterCopy.name}”
      </a>
      <span class="aside">It is in your library already.</span>
    </p>
  </div>
{/if}
{#if offer}
  {const { backup, loss } = $derived(offer)}
  <div class={['card stack', !laterCopy && 'next']} role="group" aria-labelledby="offer">
    <h3 id="offer" class="eyebrow">The latest good backup</h3>
    <div>
      {#if backup.standing}<p class="heading">{standsAt(backup.standing)}</p>{/if}
      <p class="aside">Made {realTime(backup.madeAt)} · checked just now, and sound</p>
    </div>
    <p class="prose">{lossInWords(backup, loss)}</p>
    <p class="row">
      <button
        class={['button', !laterCopy && 'primary']}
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
  div.card {
    padding: 14px 16px;
  }

  .heading {
    font-size: 22px;
  }

  .row {
    gap: 12px;
  }
</style>
