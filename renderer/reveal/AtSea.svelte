<!-- @component The forces on the chart at the minute shown, in words. -->
<script lang="ts">
  import { forcesAt, isInSight } from './picture.ts';
  import { getProjector } from './projector.svelte.ts';

  const projector = getProjector();
  const { names } = projector.outline;
  let open = $state(false);
  const tracks = $derived(
    (open && projector.span ? forcesAt(projector.span, projector.at) : [])
      .filter(({ track, position }) => position !== null && isInSight(track, projector.sight))
      .map(({ track }) => track)
      .sort((a, b) => Number(b.ours) - Number(a.ours)),
  );
</script>

<details class="fold" bind:open>
  <summary class="aside">Forces on the chart</summary>
  <ul>
    {#each tracks as { key, name, ours, ships } (key)}
      <li>
        <b class={{ theirs: !ours }}>{name}</b>
        <span class="aside">
          {[ours ? names.ours : names.theirs, ships].filter(Boolean).join(' · ')}
        </span>
      </li>
    {:else}
      <li class="aside">None at this hour.</li>
    {/each}
  </ul>
</details>

<style>
  li {
    display: grid;
    margin: 4px 0 0 14px;
  }

  b {
    color: var(--own);
    font-weight: 600;
  }

  .theirs {
    color: var(--enemy);
  }
</style>
