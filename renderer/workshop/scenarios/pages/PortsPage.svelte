<script lang="ts">
  import type { Point } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Figure from '../fields/Figure.svelte';
  import PlaceBox from '../fields/PlaceBox.svelte';
  import Remove from '../fields/Remove.svelte';
  import SideSwitch from '../fields/SideSwitch.svelte';
  import Tick from '../fields/Tick.svelte';
  import PortSheet from './PortSheet.svelte';

  const USUAL_RADIUS_NM = 2;

  const editor = getEditor();
  const { side } = $derived(editor);
  const { minefields = [] } = $derived(side);
  const neutral = $derived(editor.chart.ports.filter((port) => !editor.holderOf(port)));

  function lay(centre: Point): void {
    editor.set(side, {
      minefields: [...minefields, { centre, radiusNm: USUAL_RADIUS_NM, known: false }],
    });
  }
</script>

<SideSwitch />
{#if !editor.underSail}<h3 class="eyebrow">Minefields at sea</h3>{/if}
{#each minefields as field, index (index)}
  <div class="card row mines">
    <span class="heading">In {editor.squareAt(field.centre)}</span>
    <Figure
      bare
      label="The radius of minefield {index + 1}, in miles"
      value={field.radiusNm}
      limit="fieldRadiusNm"
      step={0.5}
      onset={(radiusNm) => editor.set(field, { radiusNm })}
    />
    <span class="aside">miles in radius</span>
    <Tick on={field.known} onset={(known) => editor.set(field, { known })}>
      The enemy knows of it
    </Tick>
    <Remove what="minefield {index + 1}" onclick={() => editor.remove(minefields, field)} />
  </div>
{/each}
{#if !editor.underSail}<PlaceBox label="Lay a field" what="a minefield" onplace={lay} />{/if}

<h3 class="eyebrow">Its ports</h3>
<ul class="stack">
  {#each editor.portsOf(side) as port (port.id)}
    <PortSheet {port} />
  {:else}
    <li class="card prose">
      This side has no port. Give one of its countries a coast, under Countries.
    </li>
  {/each}
</ul>
{#if neutral.length > 0}
  <h3 class="eyebrow">Neutral ports</h3>
  <ul class="stack">
    {#each neutral as port (port.id)}<PortSheet {port} />{/each}
  </ul>
{/if}

<style>
  ul {
    gap: 4px;
  }

  .mines {
    padding-block: 4px;
  }

  .mines .heading {
    min-width: 64px;
    font-size: 17px;
  }

  .mines .aside {
    flex: 1;
  }
</style>
