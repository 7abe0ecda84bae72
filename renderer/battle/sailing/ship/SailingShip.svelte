<!-- @component A sailing ship from above, in the measure of `hull.ts`, with her bow to the right. -->
<script lang="ts">
  import Ensign from './Ensign.svelte';
  import { BOWSPRIT_END, muzzlesOf, WOODEN_HULL } from './hull.ts';
  import { mastsOf, tiersOf, wreckageOf, type Trim } from './rig.ts';

  interface Props {
    trim: Trim;
    gunsASide: number;
    own: boolean;
    /** A prize flies her captor's. */
    colours?: 'flying' | 'struck' | 'prize';
    rowing?: boolean;
    /** Too small for planks and gratings. */
    plain?: boolean;
    /** The way that she is turned on the page, so that shadows all fall alike. */
    turnedDeg?: number;
  }

  const {
    trim,
    gunsASide,
    own,
    colours = 'flying',
    rowing = false,
    plain = false,
    turnedDeg = 0,
  }: Props = $props();

  const OARS = [-26, -13, 0, 13, 26].map((x) => `M${x - 9} -36L${x} -12V12L${x - 9} 36`).join('');
  const SEAMS = 'M-47 -6.5H38M-48 -2.2H45M-48 2.2H45M-47 6.5H38';

  const tiers = $derived(tiersOf(trim));
  const shadow = $derived(`rotate(${-turnedDeg}) translate(3 5) rotate(${turnedDeg})`);
</script>

<g class={['ship', colours, { enemy: !own, plain }]}>
  <path
    class="shadow"
    d={WOODEN_HULL + tiers.map(({ sails }) => sails).join('')}
    transform={shadow}
  />
  {#if !plain}<path class="muzzles" d={muzzlesOf(gunsASide)} />{/if}
  {#if rowing}<path class="spars oars" d={OARS} />{/if}
  <path class="hull" d={WOODEN_HULL} />
  <path class="deck" d={WOODEN_HULL} transform="scale(0.92 {own ? 0.62 : 0.78})" />
  {#if !plain}
    <path class="seams" d={SEAMS} />
    <path class="hatches" d="M5 -4h16v8h-16ZM-21 -3h9v6h-9ZM-42 -2.5h5v5h-5Z" />
  {/if}
  <path class="spars" d="M-55 0h8M42 0H{trim.standing[0] ? BOWSPRIT_END : 60}" />
  <path class="spars fallen" d={wreckageOf(trim)} />
  {#each tiers as { sails, spars }, tier (tier)}
    <path class="sails" d={sails} /><path class="spars" d={spars} />
  {/each}
  {#each mastsOf(trim) as { at }, mast (mast)}
    <circle class={{ stump: !trim.standing[mast] }} cx={at} r="2.2" />
  {/each}
  <g transform="translate(-55 0) scale(0.8)">
    <Ensign {own} {colours} windOffBowDeg={trim.windOffBowDeg} />
  </g>
</g>

<style>
  .ship {
    --paint: light-dark(#1d3f6e, #5f93dc);
    --planks: #c9a66b;
    --timber: light-dark(#33261a, #20170f);
    --spar: light-dark(#33261a, #9c8460);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .enemy {
    --paint: light-dark(#a3302a, #d9584e);
    --planks: #ecdcb4;
  }

  .struck,
  .prize {
    --planks: #a9a59a;
  }

  .shadow {
    fill: #0b1c26;
    opacity: 0.2;
  }

  .muzzles {
    stroke: light-dark(#1b1b1b, #b9bcc2);
    stroke-linecap: butt;
    stroke-width: 1.9;
  }

  .hull {
    fill: var(--paint);
    stroke: var(--timber);
    stroke-width: 1;
  }

  .deck {
    fill: var(--planks);
  }

  .seams {
    stroke: var(--timber);
    stroke-width: 0.4;
    opacity: 0.35;
  }

  .hatches {
    fill: var(--timber);
    opacity: 0.55;
  }

  .spars {
    fill: none;
    stroke: var(--spar);
    stroke-width: 1.2;
  }

  .oars {
    stroke-width: 0.8;
    vector-effect: non-scaling-stroke;
  }

  .fallen {
    stroke-width: 2.2;
    opacity: 0.8;
  }

  .sails {
    fill: light-dark(#fffdf4, #efe8d4);
    stroke: #6f6652;
    stroke-width: 0.7;
  }

  .plain .sails {
    stroke: var(--paint);
    stroke-width: 1.3;
  }

  .plain .sails + .spars {
    stroke: none;
  }

  .plain circle {
    opacity: 0.5;
  }

  circle {
    fill: var(--timber);
  }

  .stump {
    fill: #fffdf4;
    stroke: var(--timber);
    stroke-width: 1.4;
  }
</style>
