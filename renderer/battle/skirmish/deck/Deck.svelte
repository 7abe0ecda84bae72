<!-- @component A model from above, with each gun and figure. It goes in an SVG, in the measure of `model.ts`. -->
<script lang="ts">
  import Ensign from '../../sailing/ship/Ensign.svelte';
  import { BOWSPRIT_END, LENGTH } from '../../sailing/ship/hull.ts';
  import Booms from './Booms.svelte';
  import type { DeckModel, Handling } from './model.ts';
  import Pieces from './Pieces.svelte';
  import Rigging from './Rigging.svelte';
  import { gratingOf, holesOf, oarsOf, outlineOf, seamsOf, thwartsOf } from './timbers.ts';

  interface Props extends Handling {
    /** Where the wind comes from, clockwise from her bow, if not as her trim has it. */
    windOffBowDeg?: number | null;
    model: DeckModel;
    own: boolean;
    /** With no yards, canvas or ensign, as on a card. */
    bare?: boolean;
  }

  const {
    model,
    own,
    bare = false,
    plain = false,
    ringed = [],
    onpoint,
    windOffBowDeg,
  }: Props = $props();

  const BULWARK_CM = 0.6;
  /** Of her length, from her middle: where a bowsprit ends that is shot away or not drawn. */
  const STUMP = 0.57;
  const ENSIGN_SCALE = 0.0065;

  const id = $props.id();
  const { lengthCm, beamCm, open, oarsASide, trim, harm, colours = 'flying' } = $derived(model);
  const hull = $derived({ lengthCm, beamCm });
  const deck = $derived(outlineOf(hull, open ? BULWARK_CM * 0.7 : BULWARK_CM));
  const oars = $derived(oarsOf(hull, oarsASide));
  const braced = $derived(
    trim && (windOffBowDeg === undefined ? trim : { ...trim, windOffBowDeg }),
  );
</script>

<g class={['model', colours, { enemy: !own, open }]}>
  {#if oarsASide > 0}
    <path class="oar" d={oars.looms} /><path class="oar blade" d={oars.blades} />
  {/if}
  <path class="hull" d={outlineOf(hull)} />
  <path class="deck" d={deck} />
  {#if !plain}
    <clipPath {id}><path d={deck} /></clipPath>
    <g clip-path="url(#{id})">
      <path class="seams" d={seamsOf(hull)} />
      {#if open}<path class="thwarts" d={thwartsOf(hull)} />{/if}
      <path class="waterway" d={deck} />
    </g>
    {#if !open}
      <path
        class="hatches"
        d={gratingOf(0.02 * lengthCm, 0.1 * lengthCm, 0.24 * beamCm) +
          gratingOf(-0.27 * lengthCm, 0.06 * lengthCm, 0.18 * beamCm)}
      />
    {/if}
    <Booms {model} />
    <path class="tiller" d="M{-lengthCm / 2 - 0.6} 0h{0.6 + lengthCm / 13}" />
  {/if}
  <path class="holes" d={holesOf(hull, harm)} />
  {#if trim && !open}
    <path
      class="bowsprit"
      d="M{0.47 * lengthCm} 0H{lengthCm *
        (trim.standing[0] && !bare ? BOWSPRIT_END / LENGTH : STUMP)}"
      stroke-width={lengthCm / 60}
    />
  {/if}
  <Pieces {model} {plain} {ringed} {onpoint}>
    {#if braced}<Rigging trim={braced} {lengthCm} {bare} torn={harm?.rigging ?? 0} />{/if}
    {#if braced && !bare}
      <g transform="translate({-lengthCm / 2} 0) scale({lengthCm * ENSIGN_SCALE})">
        <Ensign {own} {colours} windOffBowDeg={braced.windOffBowDeg} />
      </g>
    {/if}
  </Pieces>
</g>

<style>
  .model {
    --paint: light-dark(#1d3f6e, #5f93dc);
    --planks: #d8b97f;
    --timber: light-dark(#33261a, #20170f);
    stroke-linejoin: round;
  }

  .enemy {
    --paint: light-dark(#a3302a, #d9584e);
    --planks: #ecdcb4;
  }

  .struck,
  .prize {
    --planks: #bcb8ad;
  }

  .hull {
    fill: var(--paint);
    stroke: var(--timber);
    stroke-width: 0.16;
  }

  .deck {
    fill: var(--planks);
  }

  .open .deck {
    fill: color-mix(in srgb, var(--planks) 72%, #5a3d1c);
  }

  .seams {
    stroke: var(--timber);
    stroke-width: 0.06;
    opacity: 0.45;
  }

  .thwarts {
    stroke: var(--planks);
    stroke-width: 0.9;
  }

  .waterway {
    fill: none;
    stroke: var(--timber);
    stroke-opacity: 0.22;
    stroke-width: 0.8;
  }

  .hatches {
    fill: #4a3520;
    stroke: #b08d54;
    stroke-width: 0.16;
  }

  .tiller,
  .oar {
    stroke: light-dark(#5d4325, #c2a677);
    stroke-linecap: round;
    stroke-width: 0.2;
  }

  .tiller {
    stroke: #5d4325;
    stroke-width: 0.36;
  }

  .bowsprit {
    stroke: light-dark(#6b4c2a, #b0966d);
    stroke-linecap: round;
  }

  .blade {
    stroke-width: 0.5;
  }

  .holes {
    fill: #1a120a;
    stroke: #fff3d0;
    stroke-width: 0.12;
  }
</style>
