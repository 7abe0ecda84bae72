<script lang="ts">
  import Digest from './Digest.svelte';
  import { setProjector, type Projector } from './projector.svelte.ts';
  import RevealChart from './RevealChart.svelte';
  import Story from './Story.svelte';
  import TimeStrip from './TimeStrip.svelte';

  const { projector }: { projector: Projector } = $props();

  // svelte-ignore state_referenced_locally
  setProjector(projector);
</script>

<div class="table">
  <Digest />
  <RevealChart />
  <Story />
  <TimeStrip />
</div>

<style>
  .table {
    display: grid;
    grid-template:
      minmax(0, 1fr) auto /
      clamp(270px, 20%, 380px) minmax(0, 1fr) clamp(370px, 27%, 520px);
  }
</style>
