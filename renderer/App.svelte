<script lang="ts">
  import { BUILDER_ADDRESS, readAddress, readWorkshopAddress } from './address.ts';
  import NativeMenu from './dialogs/NativeMenu.svelte';
  import Builder from './room/Builder.svelte';
  import FileScreen from './start/FileScreen.svelte';
  import StartScreen from './start/StartScreen.svelte';
  import Workshop from './workshop/Workshop.svelte';

  let hash = $state(location.hash);
  const address = $derived(readAddress(hash));
  const workshop = $derived(readWorkshopAddress(hash));
</script>

<!-- A file dropped where nothing takes it would replace the page. -->
<svelte:window
  onhashchange={() => (hash = location.hash)}
  ondragover={(event: DragEvent) =>
    event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={(event: DragEvent) => event.dataTransfer?.files.length && event.preventDefault()}
/>

{#if address}
  {#key address.id}
    <FileScreen {address} />
  {/key}
{:else if hash === BUILDER_ADDRESS}
  <Builder />
{:else if workshop}
  <Workshop {...workshop} />
{:else}
  <StartScreen />
{/if}
<NativeMenu />
