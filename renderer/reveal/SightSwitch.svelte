<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { SIGHTS, type Projector } from './projector.svelte.ts';
  import { sightNames } from './wording.ts';

  const { projector }: { projector: Projector } = $props();

  const sitting = getSitting();
  const names = $derived(sightNames(projector.outline, sitting.desk.view.role.umpire));
</script>

<div class="row" role="group" aria-label="Whose chart">
  {#each SIGHTS as sight, index (sight)}
    <button
      class="button"
      aria-pressed={projector.sight === sight}
      aria-keyshortcuts={String(index + 1)}
      onclick={() => projector.look(sight)}
    >
      {names[sight]} <kbd>{index + 1}</kbd>
    </button>
  {/each}
</div>

<style>
  div {
    margin-left: auto;
  }
</style>
