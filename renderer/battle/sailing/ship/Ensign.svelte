<!-- @component An ensign that streams from the origin. Ours is square, and the enemy's a swallow-tail. -->
<script lang="ts">
  interface Props {
    own: boolean;
    /** A prize flies her captor's. */
    colours: 'flying' | 'struck' | 'prize';
    windOffBowDeg: number | null;
  }

  const { own, colours, windOffBowDeg }: Props = $props();

  const ENSIGNS = { square: 'M0 0H19V12H0Z', swallowTailed: 'M0 0H22L15 6L22 12H0Z' };

  const friendly = $derived(own === (colours !== 'prize'));
  const struck = $derived(colours === 'struck');
</script>

<g transform="rotate({(windOffBowDeg ?? 0) + 180})">
  <path
    class={['ensign', { friendly, struck }]}
    d={friendly || struck ? ENSIGNS.square : ENSIGNS.swallowTailed}
  />
  {#if !struck}<path class="canton" d="M1 1h7v5h-7Z" />{/if}
</g>

<style>
  .ensign {
    fill: light-dark(#c2352c, #e5655a);
    stroke: var(--timber);
    stroke-width: 0.7;
  }

  .friendly {
    fill: light-dark(#24529a, #5f93dc);
  }

  .canton,
  .struck {
    fill: #ffffff;
  }
</style>
