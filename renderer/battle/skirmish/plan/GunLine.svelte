<!-- @component One gun's line, in pixels, with its chance written along it. -->
<script lang="ts">
  import type { Point } from '../../../../electron/api/types.ts';
  import { apart, bearingOf } from '../../shapes.ts';

  interface Props {
    from: Point;
    to: Point;
    /** With none, it crosses no target and runs out to the gun's reach. */
    words?: string;
    raking?: boolean;
    ready?: boolean;
    /** How far along it the words stand, so that neighbours keep clear. */
    share?: number;
  }

  const { from, to, words, raking = false, ready = true, share = 0.5 }: Props = $props();

  const px = $derived(apart(from, to));
  const deg = $derived(bearingOf(from, to) - 90);
</script>

<g
  class={{ raking, idle: !ready, blind: !words }}
  transform="translate({from.x} {from.y}) rotate({deg})"
  data-testid={words && 'gun-line'}
>
  <path d="M0 0H{px}{words ? 'm-5 -2.5l5 2.5l-5 2.5' : 'm0 -2v4'}" />
  {#if words}
    <text class="lettered" transform="translate({px * share} 0) rotate({to.x < from.x ? 180 : 0})">
      {words}
    </text>
  {/if}
</g>

<style>
  g {
    color: var(--own);
  }

  .raking {
    color: light-dark(#9a420c, #f5ab74);
  }

  .idle {
    color: var(--muted);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
  }

  .raking path {
    stroke-width: 1.9;
  }

  .idle path {
    stroke-dasharray: 4 3;
    stroke-width: 0.8;
  }

  .blind path {
    stroke-width: 0.6;
    opacity: 0.45;
  }

  text {
    fill: currentColor;
    font: 650 10.5px var(--sans);
  }
</style>
