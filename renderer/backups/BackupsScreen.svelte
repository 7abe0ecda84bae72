<!-- @component Where the backups are, and the way back to any of them. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import { addressOf, backupsAddressOf, START_ADDRESS, type BackupsAddress } from '../address.ts';
  import { ago } from '../briefing/absence.ts';
  import { declaredAction, listenForKeys } from '../campaign/keystrokes.ts';
  import { counted, particulars } from '../words.ts';
  import CampaignBackups from './CampaignBackups.svelte';
  import Keeping from './Keeping.svelte';
  import { Strongroom } from './strongroom.svelte.ts';

  const { address }: { address: BackupsAddress } = $props();

  const room = new Strongroom();
  // svelte-ignore state_referenced_locally
  const playing = address.playing ? address.id : null;
  const { found } = $derived(room);
  const campaigns = $derived(
    (found?.campaigns ?? []).toSorted(
      (one, other) =>
        Number(one.place === 'gone') - Number(other.place === 'gone') ||
        one.name.localeCompare(other.name),
    ),
  );

  $effect(() => {
    const { id } = address;
    untrack(() => void room.choose(id));
  });
  $effect(() =>
    listenForKeys(({ key, commanded }) => (commanded ? undefined : declaredAction(key))),
  );
</script>

<svelte:head><title>Backups · Dogger</title></svelte:head>

<div class="screen">
  <header class="masthead">
    <a
      class="button"
      href={START_ADDRESS}
      aria-label="Back to the start"
      aria-keyshortcuts={playing ? undefined : 'Escape'}
    >
      <ArrowLeft size={16} aria-hidden="true" />
    </a>
    <h1>Backups</h1>
    {#if playing}
      <a class="button" href={addressOf(playing)} aria-keyshortcuts="Escape">
        Back to the campaign <kbd>Esc</kbd>
      </a>
    {/if}
  </header>
  <main>
    <nav class="stack" aria-labelledby="whose">
      <h2 id="whose" class="eyebrow">Campaigns and battles</h2>
      <ul class="stack">
        {#each campaigns as { id, name, place, count, latestAt } (id)}
          <li>
            <a
              class="card"
              href={backupsAddressOf(id)}
              aria-current={id === found?.chosen?.id ? 'page' : undefined}
            >
              <span class={['heading', place === 'gone' && 'gone']}>{name}</span>
              {#if place === 'gone'}<span class="warning">Its file has gone</span>{/if}
              <span class="aside">
                {particulars(
                  count === 0 ? 'No backup yet' : counted(count, 'backup'),
                  latestAt !== null && ago(latestAt),
                )}
              </span>
            </a>
          </li>
        {/each}
      </ul>
    </nav>
    {#if found?.chosen}
      <CampaignBackups {room} chosen={found.chosen} opened={address.opened} />
    {:else if room.problem}
      <p class="card problem" role="alert">{room.problem}</p>
    {:else}
      <p class="prose empty">
        {found
          ? 'There is nothing to back up yet. Begin a campaign, and Dogger will see to it.'
          : 'Looking…'}
      </p>
    {/if}
    {#if found}<Keeping {found} />{/if}
  </main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  h1 {
    flex: 1;
    font: 600 22px var(--serif);
  }

  main {
    display: grid;
    grid-template-columns: clamp(190px, 16vw, 280px) minmax(0, 900px) clamp(230px, 20vw, 340px);
    align-items: start;
    justify-content: center;
    gap: clamp(20px, 2vw, 36px);
    overflow-y: auto;
    padding: 20px 24px 48px;
  }

  nav a {
    display: grid;
    color: inherit;
    text-decoration: none;
  }

  nav a:hover,
  nav a[aria-current] {
    border-color: var(--own);
  }

  nav a[aria-current] {
    box-shadow: inset 3px 0 var(--own);
  }

  .gone,
  .empty {
    color: var(--muted);
    font-style: italic;
  }
</style>
