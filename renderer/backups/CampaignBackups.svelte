<!-- @component One campaign: how its file is, and its backups. -->
<script lang="ts">
  import { addressOf } from '../address.ts';
  import { particulars } from '../words.ts';
  import BackupTable from './BackupTable.svelte';
  import Offer from './Offer.svelte';
  import Restored from './Restored.svelte';
  import type { Chosen, Strongroom } from './strongroom.svelte.ts';
  import { realTime } from './wording.ts';

  const { room, chosen, opened }: { room: Strongroom; chosen: Chosen; opened: string | null } =
    $props();

  const CONDITIONS = {
    sound: 'Its file has been checked, and is sound',
    damaged: 'Its file is damaged',
    gone: 'Its file has gone',
    unknown: 'Its file could not be checked just now',
  };

  const { examination, restoration, busy } = $derived(room);
  const lost = $derived(examination?.state === 'damaged' || chosen.place === 'gone');
  const problem = $derived(
    room.problem ?? (lost ? null : (examination?.problem ?? chosen.trouble?.text)),
  );
</script>

<section class="stack" aria-labelledby="campaign" aria-busy={busy !== null}>
  <header>
    <div>
      <h2 id="campaign">{chosen.name}</h2>
      <p class="aside" role="status">
        {busy ??
          particulars(
            chosen.latestAt !== null && `Last backed up ${realTime(chosen.latestAt)}`,
            examination ? CONDITIONS[examination.state] : 'Checking its file…',
          )}
      </p>
    </div>
    {#if chosen.place === 'here' && !lost}
      <a class="button" href={addressOf(chosen.id)}>Open</a>
      <button
        class={['button', !restoration && 'primary']}
        aria-keyshortcuts="B"
        onclick={() => room.backUp(chosen)}
      >
        Back up now <kbd>B</kbd>
      </button>
    {/if}
  </header>
  <progress class={{ idle: !busy }} aria-label="Working"></progress>

  {#if chosen.outside}
    <p class="aside">
      {chosen.place === 'gone' ? 'It was' : 'It is'} kept outside the library, in {chosen.outside}.
      {#if chosen.place === 'elsewhere'}To restore it where it lies, open that file first.{/if}
    </p>
  {/if}
  {#if problem}
    <p
      class="card problem"
      role="alert"
      {@attach (card: HTMLElement) => card.scrollIntoView({ block: 'nearest' })}
    >
      {problem}
    </p>
  {/if}
  {#if restoration}
    <Restored {room} {chosen} {restoration} />
  {:else if opened !== null}
    <p class="card">
      “{opened}” is one of these backups. To play on from it, restore it, so that your play is not
      thinned away with it.
    </p>
  {/if}
  {#if lost && examination && !restoration}<Offer {room} {chosen} {examination} />{/if}

  {#if chosen.backups.length > 0}
    {#if chosen.place === 'here' && !lost && !restoration}
      <p>
        Restoring sets the present file aside first, and lists it here, so nothing is lost by
        trying.
      </p>
    {/if}
    <BackupTable {room} {chosen} {opened} />
  {:else if !lost}
    <p class="card prose empty">
      No backup yet. Dogger will make one when you next open it, or you can make one now.
    </p>
  {/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  header div {
    flex: 1;
  }

  h2 {
    font: 600 30px/1.15 var(--serif);
  }

  h2,
  p {
    overflow-wrap: anywhere;
  }

  progress {
    width: 100%;
    height: 6px;
    margin-block: -4px;
    accent-color: var(--own);
  }

  .idle {
    visibility: hidden;
  }

  .empty {
    border-style: dashed;
    background: none;
    color: var(--muted);
    font-style: italic;
  }
</style>
