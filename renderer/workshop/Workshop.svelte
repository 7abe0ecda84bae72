<!-- @component Where the player keeps and makes his own fleets, scenarios, seas and ships. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { BENCHES, START_ADDRESS, workshopAddressOf, type WorkshopAddress } from '../address.ts';
  import { capital } from '../words.ts';
  import { saveDrafts } from './documents.ts';
  import FleetsBench from './fleets/FleetsBench.svelte';
  import ScenariosBench from './scenarios/ScenariosBench.svelte';
  import SeasBench from './seas/SeasBench.svelte';
  import ShipsBench from './ships/ShipsBench.svelte';
  import ShipyardBench from './shipyard/ShipyardBench.svelte';

  const { bench, open, back }: WorkshopAddress = $props();

  const SCREENS = {
    fleets: FleetsBench,
    scenarios: ScenariosBench,
    seas: SeasBench,
    ships: ShipsBench,
  };

  /** The workshop's own links know nothing of it, so it is written into each address again. */
  let wayBack = $state<string | null>(null);
  $effect(() => {
    if (back !== null) wayBack = back;
    else if (wayBack) history.replaceState(null, '', workshopAddressOf(bench, open, wayBack));
  });

  async function goBack(event: MouseEvent): Promise<void> {
    event.preventDefault();
    await saveDrafts();
    location.hash = wayBack ?? START_ADDRESS;
  }
</script>

<svelte:head><title>Your {bench} · Dogger</title></svelte:head>

<div class="workshop">
  <header class="masthead">
    <a class="button" href={START_ADDRESS} aria-label="Back to the start">
      <ArrowLeft size={16} aria-hidden="true" />
    </a>
    <h1>The workshop</h1>
    <nav aria-label="The workshop">
      {#each BENCHES as each (each)}
        <a href={workshopAddressOf(each)} aria-current={each === bench ? 'page' : undefined}>
          {each === 'ships' ? 'Ships and crews' : capital(each)}
        </a>
      {/each}
    </nav>
    {#if wayBack}
      <a class="button primary back" href={wayBack} onclick={goBack}> Back to your battle </a>
    {/if}
  </header>
  <main>
    {#if bench === 'shipyard'}
      <ShipyardBench {open} back={back ?? wayBack} />
    {:else}
      {const Screen = $derived(SCREENS[bench])}
      <Screen {open} />
    {/if}
  </main>
</div>

<style>
  .workshop {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  h1 {
    font: 600 22px var(--serif);
  }

  .back {
    margin-left: auto;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
