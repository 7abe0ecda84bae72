<!-- @component A sketch of a battle as it will begin. Solid ships are the side in `own`. -->
<script lang="ts">
  import type { Opening } from '../../electron/api/types.ts';
  import { linePath } from '../battle/shapes.ts';
  import { frameOf, outlineOf, PLAN } from './framing.ts';
  import { figure, openingInWords } from './wording.ts';

  interface Props {
    opening: Opening;
    own: number;
    /** As a picture, it fills its holder, and has no scale or frame. */
    bare?: boolean;
  }

  const { opening, own, bare = false }: Props = $props();

  const MARK_LENGTH = 9.5;
  const LARGEST_SMALL_SHIP_T = { steam: 1500, sail: 700 };

  const frame = $derived(frameOf(opening));
  const { place, perYd, barYd, shipScale } = $derived(frame);
  const { yardsPerIn, yardsPerCm, shoals } = $derived(opening);
  const { wind } = $derived(opening.scene);
  const smallT = $derived(LARGEST_SMALL_SHIP_T[yardsPerCm ? 'sail' : 'steam']);
  const bar = $derived.by(() => {
    if (yardsPerCm) return `${figure(barYd / yardsPerCm)} cm`;
    return yardsPerIn ? `${figure(barYd / yardsPerIn)} in` : `${figure(barYd)} yards`;
  });
</script>

<svg
  viewBox="0 0 {PLAN.width} {PLAN.height}"
  class={{ bare }}
  preserveAspectRatio="xMidYMid slice"
  role="img"
  aria-label="The opening positions. {openingInWords(opening)}"
>
  {#each opening.minefields as { at, radiusYd, side }, index (index)}
    {const [cx, cy] = $derived(place(at))}
    <circle class={['mines', side === own ? 'own' : 'enemy']} {cx} {cy} r={radiusYd * perYd}>
      <title>Mines</title>
    </circle>
  {/each}
  {#if shoals}
    <path class="flats" d={outlineOf(shoals.flats, frame)} />
    <path class="reef" d={outlineOf(shoals.reefs, frame)} />
    <path class="fairway" d={linePath(shoals.fairway.map(place).map(([x, y]) => ({ x, y })))} />
  {/if}
  <path class="land" d={outlineOf(opening.land, frame)} />
  {#each opening.hazards as { at, kind }, index (index)}
    <path class="hazard" d="M{place(at).join()}m-3,0h6m-3,-3v6"><title>A {kind}</title></path>
  {/each}
  {#each opening.sides as { ships, sites }, side (side)}
    <g class={side === own ? 'own' : 'enemy'}>
      {#each sites as { at, name, guns }, index (index)}
        <path class="mark" d="M{place(at).join()}{guns ? 'm-2,-2h4v4h-4z' : 'm0,-2l2,3.5h-4z'}">
          <title>{name}</title>
        </path>
      {/each}
      {#each ships as { at, courseDeg, name, displacementT, lengthYd }, index (index)}
        <g transform="translate({place(at).join()}) rotate({courseDeg})">
          {#if index === 0 && !shoals && !lengthYd}<path
              class="course"
              d="M0,-8v-20m-3,5l3,-5l3,5"
            />{/if}
          <path
            class="mark"
            d="M0,-5Q3,-1 1.8,4.5h-3.6Q-3,-1 0,-5z"
            transform="scale({lengthYd
              ? (lengthYd * perYd) / MARK_LENGTH
              : shipScale * (displacementT > smallT ? 1 : 0.7)})"
            vector-effect={lengthYd ? 'non-scaling-stroke' : undefined}
          >
            <title>{name}</title>
          </path>
        </g>
      {/each}
    </g>
  {/each}
  {#if !bare}
    <path class="ink" d="M12,{PLAN.height - 14}v4h{barYd * perYd}v-4" />
    <text x="12" y={PLAN.height - 18}>{bar}</text>
  {/if}
  {#if wind.force > 0 && !yardsPerIn && !bare}
    <path
      class="ink"
      d="M0,-10v20m-4,-6l4,6l4,-6"
      transform="translate({PLAN.width - 24},20) rotate({wind.fromDeg})"
    />
    <text x={PLAN.width - 24} y="44" text-anchor="middle">wind</text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--sea);
  }

  .bare {
    position: absolute;
    height: 100%;
    border: 0;
    border-radius: 0;
  }

  .flats {
    fill: var(--shallows);
    fill-opacity: 0.55;
  }

  .reef {
    fill: var(--coral);
    stroke: var(--edge);
    stroke-dasharray: 1.5 1.5;
    stroke-width: 0.7;
  }

  .fairway {
    fill: none;
    stroke: var(--own);
    stroke-dasharray: 4 4;
    stroke-opacity: 0.6;
  }

  .own {
    color: var(--own);
  }

  .enemy {
    color: var(--enemy);
  }

  .land {
    fill: var(--land);
    fill-rule: evenodd;
    stroke: var(--edge);
    stroke-width: 0.7;
  }

  .mark {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.8;
  }

  .enemy .mark {
    fill: var(--card);
  }

  .course {
    fill: none;
    stroke: currentColor;
  }

  .mines {
    fill: currentColor;
    fill-opacity: 0.07;
    stroke: currentColor;
    stroke-dasharray: 2 4;
  }

  .hazard,
  .ink {
    fill: none;
    stroke: var(--muted);
  }

  text {
    fill: var(--muted);
    font: 11px var(--sans);
  }
</style>
