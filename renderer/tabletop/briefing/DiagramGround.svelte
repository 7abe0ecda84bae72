<!-- @component The coast, and what lies off it, on the set-up diagram. -->
<script lang="ts">
  import type { Briefing, Spot } from '../../../electron/api/types.ts';
  import { hazardReachesYd } from '../../battle/steam/hazards.ts';
  import { linePath, sectorPath } from '../../battle/shapes.ts';
  import type { Projection } from './diagram.ts';
  import type { Feature } from './features.ts';
  import type { Layout } from './layout.ts';

  interface Props {
    briefing: Briefing;
    layout: Layout;
    features: Feature[];
    projection: Projection;
  }

  const { briefing, layout, features, projection }: Props = $props();

  const id = $props.id();
  const { ground } = $derived(briefing);
  const [nearYd, farYd] = $derived(hazardReachesYd(briefing));
  const { perYd } = $derived(projection);
  const pathOf = (spots: Spot[]): string => linePath(spots.map((spot) => projection.spot(spot)));
  const ringsOf = (rings: Spot[][] = []): string =>
    rings.map((ring) => `${pathOf(ring)}Z`).join('');
</script>

{#each ground?.channels ?? [] as { track, widthYd }, index (index)}
  <path class="channel" d={pathOf(track)} stroke-width={widthYd * perYd} />
  <path class="fairway" d={pathOf(track)} />
{/each}
<path class="land" d={ringsOf(ground?.land)} />
<pattern {id} width="5" height="5" patternUnits="userSpaceOnUse">
  <circle cx="1" cy="1" r="0.6" fill="currentColor" />
</pattern>
<path fill="url(#{id})" fill-rule="evenodd" d={ringsOf(ground?.sands)} />
{#each layout.laid as { piece, courseDeg, ...place } (piece.id)}
  {const { x, y } = $derived(projection.at(place))}
  {const { shore, batteries } = $derived(piece.rated)}
  {#if shore && batteries[0] && !briefing.sail && !briefing.skirmish}
    {const { guns, reachYd } = $derived(batteries[0])}
    {const half = $derived((guns[0]?.[1] ?? 0) / 2)}
    <g class={piece.own ? 'own' : 'enemy'} transform="translate({x} {y})">
      <path class="arc" d={sectorPath(courseDeg - half, courseDeg + half, reachYd * perYd)} />
      <circle class="blind" r={shore.blindYd * perYd} />
    </g>
  {/if}
{/each}
{#each features as { letter, kind, at, radiusYd } (letter)}
  {const { x, y } = $derived(projection.at(at))}
  <g transform="translate({x} {y})">
    {#if kind === 'hazard'}
      <circle class="reach" r={farYd * perYd} />
      <circle class="reach near" r={nearYd * perYd} />
      <path class="mark" d="M-4 0H4M0 -4V4" />
    {:else if kind === 'minefield'}
      <circle class="minefield" r={radiusYd * perYd} />
    {/if}
    {#if kind === 'minefield' || kind === 'mine'}
      <circle r="3" fill="currentColor" />
      <path class="mark" d="M-4 -4L4 4M-4 4L4 -4" />
    {/if}
    <text x="6" y="-5">{letter}</text>
  </g>
{/each}

<style>
  :where(path, circle):not([fill]) {
    fill: none;
  }

  path.land {
    fill: var(--land);
    fill-rule: evenodd;
    stroke: var(--edge);
    stroke-linejoin: round;
  }

  .channel {
    stroke: var(--own);
    stroke-linejoin: round;
    opacity: 0.1;
  }

  .fairway {
    stroke: var(--muted);
    stroke-dasharray: 1 5;
    stroke-linecap: round;
  }

  .own {
    color: var(--own);
  }

  .enemy {
    color: var(--enemy);
  }

  .arc {
    stroke: currentColor;
    stroke-width: 0.6;
    opacity: 0.45;
  }

  g circle.blind {
    fill: currentColor;
    fill-opacity: 0.06;
    stroke: currentColor;
    stroke-width: 0.8;
  }

  .reach {
    stroke: var(--muted);
    stroke-width: 0.7;
    stroke-dasharray: 2 3;
  }

  .near {
    stroke-dasharray: none;
  }

  .mark {
    stroke: currentColor;
    stroke-width: 1.2;
  }

  circle.minefield {
    fill: currentColor;
    fill-opacity: 0.05;
    stroke: currentColor;
    stroke-dasharray: 7 3 1 3;
  }

  text {
    fill: currentColor;
    font: italic 600 13px var(--serif);
  }
</style>
