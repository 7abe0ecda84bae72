<!-- @component Where the player keeps and makes his own fleets, scenarios and seas. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { BENCHES, START_ADDRESS, workshopAddressOf, type WorkshopAddress } from '../address.ts';
  import { capital } from '../words.ts';
  import FleetsBench from './fleets/FleetsBench.svelte';
  import ScenariosBench from './scenarios/ScenariosBench.svelte';
  import SeasBench from './seas/SeasBench.svelte';

  const { bench, open }: WorkshopAddress = $props();

  const SCREENS = { fleets: FleetsBench, scenarios: ScenariosBench, seas: SeasBench };
  const Screen = $derived(SCREENS[bench]);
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
          {capital(each)}
        </a>
      {/each}
    </nav>
  </header>
  <main><Screen {open} /></main>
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

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
