<script lang="ts">
  import Burst from '../../plan/Burst.svelte';
  import GroundSigns from '../../plan/GroundSigns.svelte';
  import KeyEntry from '../../plan/KeyEntry.svelte';
  import Rake from '../../sailing/gunnery/Rake.svelte';
  import Cable from '../../sailing/ship/Cable.svelte';
  import { bandPath } from '../../shapes.ts';
  import { getTable } from '../../table.svelte.ts';
  import Figure from '../deck/Figure.svelte';
  import Gun from '../deck/Gun.svelte';
  import { FIGURE_SIGNS, GUN_SIGNS } from '../deck/legend.ts';
  import { outlineOf } from '../deck/timbers.ts';
  import CaseTemplate from './CaseTemplate.svelte';
  import GunLine from './GunLine.svelte';
  import Swimmer from './Swimmer.svelte';

  const WEST = { x: -18, y: 0 };
  const CENTRE = { x: 0, y: 0 };
  const EAST = { x: 18, y: 0 };

  const table = getTable();
</script>

<KeyEntry means="Ours on round bases, the enemy on square">
  {#each [true, false] as own (own)}
    <g transform="translate({own ? -10 : 9} 0) scale(7)">
      <Figure look="seaman" state="fit" {own} />
    </g>
  {/each}
</KeyEntry>
{#each FIGURE_SIGNS as [means, look, state] (means)}
  <KeyEntry {means}><g transform="scale(9)"><Figure {look} {state} own /></g></KeyEntry>
{/each}
{#each GUN_SIGNS as state (state)}
  <KeyEntry means="Gun, {state}">
    <g transform="translate(8 0) scale(7)"><Gun look="long" pounds={6} {state} /></g>
  </KeyEntry>
{/each}
<KeyEntry means="A gun’s line, and its chance">
  <GunLine from={WEST} to={EAST} words="55" share={0.45} />
</KeyEntry>
<KeyEntry means="The template of case shot">
  <CaseTemplate
    template={{ kind: 'cone', from: WEST, bearingDeg: 90, lengthCm: 34, widthCm: 18 }}
  />
</KeyEntry>
<KeyEntry means="She earns a 45° change, and she makes one">
  <circle cx="-9" r="3.5" /><path class="turning" d="M8 -6l6 6l-6 6l-6 -6Z" />
</KeyEntry>
<KeyEntry means="Her move in cm on each point of sail">
  <path class="point" d={bandPath(-50, 50, 16, 24)} transform="translate(0 17)" />
</KeyEntry>
<KeyEntry means="The enemy, if he holds on">
  <path class="reckoned" d={outlineOf({ lengthCm: 34, beamCm: 12 })} />
</KeyEntry>
<KeyEntry means="A rake, and a hit">
  <Rake from={WEST} through={CENTRE} beyondPx={6} /><Burst at={[{ x: 13, y: 0 }]} radius={5} />
</KeyEntry>
<KeyEntry means="At anchor"><Cable from={WEST} to={{ x: 4, y: 0 }} /></KeyEntry>
<KeyEntry means="On wreckage">
  <g transform="scale(4.5)"><Swimmer look="seaman" state="fit" own wreckage /></g>
</KeyEntry>
<GroundSigns replay={table.replay} />

<style>
  circle {
    fill: var(--card);
    stroke: var(--pencil);
    stroke-width: 1.8;
  }

  .turning {
    fill: var(--brass);
    stroke: #1b1608;
  }

  .point {
    fill: var(--wind);
    opacity: 0.6;
  }

  .reckoned {
    fill: none;
    stroke: var(--enemy);
    stroke-dasharray: 3 2;
  }
</style>
