<!-- @component Opens a file, which holds either a campaign or a single battle. -->
<script lang="ts">
  import { backupsAddressOf, START_ADDRESS, type Address } from '../address.ts';
  import { leadToBackups } from '../backups/damage.ts';
  import { BackupWatch, setBackupWatch } from '../backups/watch.svelte.ts';
  import WatchNotice from '../backups/WatchNotice.svelte';
  import { messageOf } from '../client.ts';
  import OpenCampaign from '../campaign/OpenCampaign.svelte';
  import { Sitting } from '../campaign/sitting.svelte.ts';
  import RoomScreen from '../room/RoomScreen.svelte';

  const { address }: { address: Address } = $props();

  // The screen is made afresh for each file.
  // svelte-ignore state_referenced_locally
  const opening = Sitting.open(address.id, address.tab === 'chart' && !address.reveal);
  // svelte-ignore state_referenced_locally
  const watch = setBackupWatch(new BackupWatch(address.id));
  opening.catch((error: unknown) => leadToBackups(watch.id, error));
</script>

{#await opening}
  <main><p class="prose" role="status">Opening…</p></main>
{:then sitting}
  {#if sitting.desk.view.room}
    <RoomScreen {sitting} {address} />
  {:else}
    <OpenCampaign {sitting} {address} />
  {/if}
  <WatchNotice />
{:catch error}
  <main>
    <h1 class="heading">Dogger cannot open this campaign</h1>
    <p class="card problem" role="alert">{messageOf(error)}</p>
    <a class="button primary" href={START_ADDRESS}>Back to your campaigns</a>
    <a class="link" href={backupsAddressOf(address.id)}>Look among the backups</a>
  </main>
{/await}

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 16px;
    height: 100vh;
  }
</style>
