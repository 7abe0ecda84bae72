<!-- @component A shore battery from above, facing right: an earthwork, its platform, guns and gunners. -->
<script lang="ts">
  import type { DeckModel, Handling } from './model.ts';
  import Pieces from './Pieces.svelte';
  import { seamsOf } from './timbers.ts';

  interface Props extends Handling {
    model: DeckModel;
    own: boolean;
  }

  const { model, own, ...handling }: Props = $props();

  const id = $props.id();
  const r = $derived(model.lengthCm / 2 - 0.6);
  /** It is open at the gorge. */
  const rampart = $derived(`M${-0.94 * r} ${-0.34 * r}A${r} ${r} 0 1 1 ${-0.94 * r} ${0.34 * r}`);
</script>

<g class={{ enemy: !own }}>
  <path class="glacis" d={rampart} />
  <clipPath {id}><path d={rampart} /></clipPath>
  <path class="platform" d={rampart} />
  <path class="seams" d={seamsOf(model)} clip-path="url(#{id})" />
  <path class="parapet" d={rampart} /><path class="gabions" d={rampart} />
  <Pieces {model} {...handling} />
</g>

<style>
  g {
    --paint: light-dark(#1d3f6e, #5f93dc);
    stroke-linejoin: round;
  }

  .enemy {
    --paint: light-dark(#a3302a, #d9584e);
  }

  path {
    fill: none;
  }

  .glacis {
    stroke: light-dark(#a9b07c, #59623f);
    stroke-linecap: round;
    stroke-width: 4.5;
  }

  .platform {
    fill: #d9c79c;
  }

  .seams {
    stroke: #33261a;
    stroke-width: 0.06;
    opacity: 0.45;
  }

  .parapet {
    stroke: var(--paint);
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  .gabions {
    stroke: #c9a66b;
    stroke-dasharray: 0 1.15;
    stroke-linecap: round;
    stroke-width: 1;
  }
</style>
