<!-- @component Where a force is at the outset: in a port, or anywhere at sea. -->
<script lang="ts">
  import type { Point, ScenarioForce } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import PlaceBox from './PlaceBox.svelte';
  import PortChoice from './PortChoice.svelte';

  const { force }: { force: ScenarioForce } = $props();

  const editor = getEditor();

  function place(position: Point, portId: string | null): void {
    editor.set(force, portId === null ? { position } : { port: portId, position: undefined });
  }
</script>

<div class="station">
  <PortChoice
    label={force.position ? 'Based on' : 'In port at'}
    port={force.port}
    side={editor.side}
    onset={(port) => editor.set(force, { port })}
  />
  <div class="labelled">
    <span>
      {#if force.position}
        At sea in {editor.squareAt(force.position)}.
        <button class="link" onclick={() => editor.set(force, { position: undefined })}>
          Put it in port
        </button>
      {:else}Or at sea{/if}
    </span>
    <PlaceBox label={force.position ? 'Move' : 'Put at sea'} what={force.name} onplace={place} />
  </div>
</div>

<style>
  .station {
    display: grid;
    grid-template-columns: 170px minmax(0, 1fr);
    gap: 12px;
  }
</style>
