<!-- @component Masts, yards and canvas over a deck. The canvas is sheer, so that the deck shows through. -->
<script lang="ts">
  import { LENGTH } from '../../sailing/ship/hull.ts';
  import { mastsOf, tiersOf, wreckageOf, type Trim } from '../../sailing/ship/rig.ts';

  interface Props {
    trim: Trim;
    lengthCm: number;
    /** The share of her rigging that is shot away. */
    torn: number;
    /** Only her masts. */
    bare: boolean;
  }

  const { trim, lengthCm, torn, bare }: Props = $props();

  const tiers = $derived(bare ? [] : tiersOf(trim));
</script>

<g class={{ torn: torn >= 0.25 }} transform="scale({lengthCm / LENGTH})">
  {#if !bare}<path class="spar stout" d={wreckageOf(trim)} />{/if}
  {#each tiers as { sails, spars }, tier (tier)}
    <path class="sail" d={sails} /><path class="spar" d={spars} />
  {/each}
  {#each mastsOf(trim) as { at }, mast (mast)}
    <circle class={{ stump: !trim.standing[mast] }} cx={at} r="1.7" />
  {/each}
</g>

<style>
  g {
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .spar {
    fill: none;
    stroke: light-dark(#4a3520, #b0966d);
    stroke-width: 0.8;
  }

  .stout {
    stroke-width: 1.7;
  }

  .sail {
    fill: #fffdf4;
    fill-opacity: 0.72;
    stroke: #6f6652;
    stroke-width: 0.45;
  }

  .torn .sail {
    fill-opacity: 0.5;
    stroke-dasharray: 3 2.5;
  }

  circle {
    fill: #d9b36c;
    stroke: #33261a;
    stroke-width: 0.8;
  }

  .stump {
    fill: #33261a;
    stroke: #fffdf4;
    stroke-dasharray: 1 1;
  }
</style>
