<!-- @component WAR-3, WAR-4: objectives, trade routes, convoys and mined straits, on the chart. -->
<script lang="ts">
  import type { Point } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../chart/base/frame.ts';
  import { placed, polyline } from '../chart/layers/shapes.ts';
  import { looking } from './looking.svelte.ts';
  import TradeWays from './commerce/TradeWays.svelte';

  const { frame, reveal }: { frame: ChartFrame; reveal?: (position: Point) => void } = $props();

  /** Routes are named only once there is room for it. */
  const NAMED_FROM_PX_PER_NM = 2.2;
  const POINTED_OUT_MS = 2400;
  const PENNANT = 'M0 0V-17L12-12.5 0-8';
  const CONVOY = 'M-7-4h4M-2-4h4M3-4h4M-7 0h4M-2 0h4M3 0h4M-7 4h4M-2 4h4M3 4h4';

  const sitting = getSitting();
  const { directives, routes, straits } = $derived(sitting.desk.view.war);

  $effect(() => {
    if (!looking.at) return;
    reveal?.(looking.at);
    const timer = setTimeout(() => (looking.at = null), POINTED_OUT_MS);
    return () => clearTimeout(timer);
  });

  /** The middle of a route's last leg, and the slope that lettering takes there. */
  function letteringOf(track: Point[]): string {
    const [from, to] = track.slice(-2);
    if (!from || !to) return '';
    const slopeDeg = (Math.atan((to.y - from.y) / (to.x - from.x)) * 180) / Math.PI;
    return placed(frame, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, slopeDeg);
  }
</script>

<g class="war" aria-hidden="true" clip-path="url(#neatline)">
  <TradeWays {frame} />
  {#each routes.filter(({ closed }) => !closed) as { id, name, track, own, convoyed, convoy } (id)}
    <g class={own ? 'own' : 'enemy'}>
      <polyline class={['route', convoyed && 'convoyed']} points={polyline(frame, track)} />
      {#if frame.pxPerNm >= NAMED_FROM_PX_PER_NM}
        <text class="trade" transform={letteringOf(track)} y="-6">{name}</text>
      {/if}
      {#if convoy}
        <g transform={placed(frame, convoy.position)}>
          <path class="convoy" d={CONVOY} />
          <text y="19">Convoy</text>
        </g>
      {/if}
    </g>
  {/each}
  {#each straits as { name, position, radiusNm } (name)}
    <g class="enemy" transform={placed(frame, position)}>
      <circle class="mined" r={radiusNm * frame.pxPerNm} />
      <text y="4">Mined</text>
    </g>
  {/each}
  {#each directives.filter(({ kind }) => kind !== 'see through') as { id, title, position, radiusNm } (id)}
    <g class="objective" transform={placed(frame, position)}>
      <circle r={radiusNm * frame.pxPerNm} />
      <path d={PENNANT} />
      <text y={radiusNm * frame.pxPerNm + 12}>{title}</text>
    </g>
  {/each}
  {#if looking.at}
    <g transform={placed(frame, looking.at)}><circle class="pointer" r="46" /></g>
  {/if}
</g>

<style>
  .war {
    pointer-events: none;
  }

  .own {
    color: var(--own);
  }

  .enemy {
    color: var(--enemy);
  }

  .objective {
    color: light-dark(#74500a, #e0b660);
  }

  .route {
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-opacity: 0.13;
    stroke-width: 5;
  }

  .route.convoyed {
    stroke-opacity: 0.24;
  }

  .convoy {
    stroke: currentcolor;
    stroke-width: 2.2;
  }

  .mined {
    fill: currentcolor;
    fill-opacity: 0.16;
    stroke: currentcolor;
    stroke-dasharray: 1 4;
    stroke-linecap: round;
    stroke-width: 2.5;
  }

  .objective circle {
    fill: var(--brass);
    fill-opacity: 0.13;
    stroke: currentcolor;
    stroke-dasharray: 7 3;
  }

  .objective path {
    fill: var(--brass);
    stroke: currentcolor;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }

  text {
    fill: currentcolor;
    stroke: var(--sea);
    stroke-linejoin: round;
    stroke-width: 3;
    paint-order: stroke;
    font: 600 10.5px var(--sans);
    text-anchor: middle;
  }

  text.trade {
    font: italic 12px var(--serif);
    opacity: 0.75;
  }

  .pointer {
    fill: none;
    stroke: var(--brass);
    stroke-width: 4;
    animation: close-in 0.8s ease-out 3;
  }

  @media (prefers-reduced-motion) {
    .pointer {
      animation: none;
    }
  }

  @keyframes close-in {
    from {
      scale: 2.2;
      opacity: 0;
    }
  }
</style>
