<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { getEditor } from '../editor.svelte.ts';
  import { addForce, enlist } from '../edits.ts';
  import Choice from '../fields/Choice.svelte';
  import SideSwitch from '../fields/SideSwitch.svelte';
  import { squadronsOf } from '../recruiting.ts';
  import ForceFold from './ForceFold.svelte';
  import ForceSheet from './ForceSheet.svelte';

  const editor = getEditor();
  const { side, stock } = $derived(editor);
  const fleets = $derived(stock.fleets.filter((fleet) => squadronsOf(fleet, side).size > 0));

  function add(): void {
    editor.alter(side, (copy, { scenario }) => {
      editor.item = addForce(scenario, copy, 'New Squadron', editor.mainPort).id;
    });
  }

  /** Each squadron becomes a force, or several if it is more than one can hold. */
  function bringIn(name: string): void {
    const fleet = fleets.find((each) => each.name === name);
    const { most } = stock.limits.shipsOfForce;
    editor.alter(side, (copy, document) => {
      for (const [squadron, recruits] of fleet ? squadronsOf(fleet, copy) : []) {
        for (let from = 0; from < recruits.length; from += most) {
          const force = addForce(document.scenario, copy, squadron, editor.mainPort);
          enlist(document, force, recruits.slice(from, from + most));
        }
      }
    });
  }
</script>

<SideSwitch />
<ul class="stack forces">
  {#each side.forces as force, index (force.id + String(index))}
    <ForceFold {force}><ForceSheet {force} /></ForceFold>
  {:else}
    <li class="card prose">
      This side has no ships yet. Add a force and fill it from Dogger’s classes, or bring in one of
      your own fleets.
    </li>
  {/each}
</ul>
<div class="row">
  <button class="button" onclick={add}><Plus size={14} aria-hidden="true" /> Add a force</button>
  {#if fleets.length > 0}
    <Choice
      bare
      label="Bring in one of your fleets"
      prompt="Bring in one of your fleets…"
      value={undefined}
      options={fleets.map(({ name, title }) => [name, title] as const)}
      onset={bringIn}
    />
  {/if}
</div>

<style>
  .forces {
    gap: 4px;
  }
</style>
