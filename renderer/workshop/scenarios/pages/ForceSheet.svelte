<script lang="ts">
  import type { ScenarioForce } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Figure from '../fields/Figure.svelte';
  import Ships from '../fields/Ships.svelte';
  import Station from '../fields/Station.svelte';
  import Tick from '../fields/Tick.svelte';
  import Words from '../fields/Words.svelte';
  import Orders from './Orders.svelte';

  const { force }: { force: ScenarioForce } = $props();

  const editor = getEditor();
</script>

<div class="head">
  <Words label="Name" of={force} field="name" />
  {#if !editor.underSail}
    <Figure
      label="Knots"
      value={force.speedKn}
      limit="speedKn"
      onset={(speedKn) => editor.set(force, { speedKn })}
    />
  {/if}
  <div>
    {#if !editor.underSail}
      <Tick on={force.silent} onset={(silent) => editor.set(force, { silent })}>
        Wireless silence
      </Tick>
    {/if}
    <Tick on={force.searchLine} onset={(searchLine) => editor.set(force, { searchLine })}>
      Search line
    </Tick>
  </div>
</div>
<Ships body={force} name={force.name} />
<Station {force} />
<Orders {force} />
<p>
  <button class="button small" onclick={() => editor.remove(editor.side.forces, force)}>
    Remove this force
  </button>
</p>

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px auto;
    align-items: end;
    gap: 12px;
  }
</style>
