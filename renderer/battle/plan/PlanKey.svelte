<script lang="ts">
  import { HULL } from '../shapes.ts';
  import { getTable } from '../table.svelte.ts';
  import GroundSigns from './GroundSigns.svelte';
  import KeyEntry from './KeyEntry.svelte';
  import Sign from './Sign.svelte';

  const table = getTable();
  let open = $state(false);
</script>

<div class="key">
  {#if open}
    <ul class="card" aria-label="Key to the plan">
      <KeyEntry means="Our ship"><path class="own" d={HULL} transform="scale(30 36)" /></KeyEntry>
      <KeyEntry means="Enemy ship">
        <path class="enemy" d={HULL} transform="scale(30 36)" />
      </KeyEntry>
      <KeyEntry means="Where an enemy was last seen">
        <path class="stale" d={HULL} transform="scale(30 36)" />
      </KeyEntry>
      <KeyEntry means="Where she will be in one turn">
        <path class="ghost" d={HULL} transform="scale(30 36)" />
      </KeyEntry>
      <KeyEntry means="Wreck"><Sign kind="wreck" /></KeyEntry>
      <table.rules.Signs />
      <GroundSigns replay={table.replay} />
    </ul>
  {/if}
  <button
    class="button small"
    aria-expanded={open}
    aria-keyshortcuts="K"
    onclick={() => (open = !open)}
  >
    Key <kbd>K</kbd>
  </button>
</div>

<style>
  .key {
    position: absolute;
    right: 18px;
    bottom: 18px;
    display: grid;
    justify-items: end;
    gap: 4px;
    pointer-events: none;
  }

  .key > * {
    pointer-events: auto;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, 170px);
    gap: 3px 10px;
    padding: 8px;
  }

  path {
    fill: var(--own);
    stroke: var(--own);
    stroke-width: 1.2;
    vector-effect: non-scaling-stroke;
  }

  .enemy {
    fill: var(--card);
    stroke: var(--enemy);
  }

  .stale {
    fill: none;
    stroke: var(--enemy);
    stroke-dasharray: 2 2;
  }

  .ghost {
    fill-opacity: 0.16;
    stroke-width: 0.8;
  }
</style>
