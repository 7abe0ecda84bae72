<script lang="ts">
  import {
    BUILDER_ADDRESS,
    readAddress,
    readBackupsAddress,
    readWorkshopAddress,
    REPORT_ADDRESS,
    START_ADDRESS,
  } from './address.ts';
  import BackupsScreen from './backups/BackupsScreen.svelte';
  import NativeMenu from './dialogs/NativeMenu.svelte';
  import Guarded from './mishaps/Guarded.svelte';
  import { mishaps } from './mishaps/mishaps.svelte.ts';
  import Builder from './room/Builder.svelte';
  import FileScreen from './start/FileScreen.svelte';
  import StartScreen from './start/StartScreen.svelte';
  import Workshop from './workshop/Workshop.svelte';

  let hash = $state(START_ADDRESS);
  const address = $derived(readAddress(hash));
  const backups = $derived(readBackupsAddress(hash));
  const workshop = $derived(readWorkshopAddress(hash));

  /** A report is made over whatever screen is showing. */
  function follow(): void {
    if (location.hash !== REPORT_ADDRESS) {
      hash = location.hash;
      return;
    }
    history.replaceState(null, '', hash || START_ADDRESS);
    mishaps.reporting = true;
  }

  follow();
</script>

<!-- A file dropped where nothing takes it would replace the page. -->
<svelte:window
  onhashchange={follow}
  ondragover={(event: DragEvent) =>
    event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={(event: DragEvent) => event.dataTransfer?.files.length && event.preventDefault()}
/>

<Guarded campaignId={address?.id ?? null}>
  {#if address}
    {#key address.id}
      <FileScreen {address} />
    {/key}
  {:else if hash === BUILDER_ADDRESS}
    <Builder />
  {:else if backups}
    <BackupsScreen address={backups} />
  {:else if workshop}
    <Workshop {...workshop} />
  {:else}
    <StartScreen />
  {/if}
</Guarded>
<NativeMenu />
