<!-- @component HND-4: what the player's own tabletop rules keep for a ship. -->
<script lang="ts">
  import type { OwnFields } from '../../electron/api/types.ts';
  import TickBoxes from '../tabletop/cards/TickBoxes.svelte';

  const { name: shipName, values }: { name: string; values: OwnFields['values'][string] } =
    $props();
</script>

<dl aria-label="Your own fields for {shipName}">
  {#each values as { fieldId, name, shown, track } (fieldId)}
    <div>
      <dt class="aside">{name}</dt>
      <dd>
        {#if track}<TickBoxes track={{ name, ...track }} />{:else}{shown}{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl,
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
  }

  dl {
    column-gap: 18px;
    margin: 0;
  }

  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
