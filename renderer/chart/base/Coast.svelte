<!-- @component Sea, sands and land, drawn in nautical miles. -->
<script lang="ts">
  import type { ChartDrawing } from '../../../electron/api/types.ts';
  import type { Size } from './frame.ts';

  interface Props {
    drawing: ChartDrawing;
    /** Its coasts, in the lengths that they are stroked in. */
    outlines: Record<'inshore' | 'land', string[]>;
    chartNm: Size;
    pxPerNm: number;
    /** Whether the player's own map lies over the painting. */
    pictured?: boolean;
  }

  const { drawing, outlines, chartNm, pxPerNm, pictured = false }: Props = $props();
  const id = $props.id();

  /** Overlaid, these bands deepen towards the shore. */
  const TINT_WIDTHS_PX = [13, 8, 4];
  /** The bands are sized for a chart of this height. */
  const USUAL_HEIGHT_NM = 720;
  const stretch = $derived(Math.max(chartNm.width, chartNm.height) / USUAL_HEIGHT_NM);
  const tintScale = $derived(stretch * (pxPerNm * stretch) ** -0.35);
  const canal = $derived(drawing.canal.line.map(({ x, y }) => `${x},${y}`).join(' '));
</script>

<defs>
  <clipPath id="{id}-sheet"><rect {...chartNm} /></clipPath>
  <pattern
    id="{id}-stipple"
    width="5"
    height="5"
    patternUnits="userSpaceOnUse"
    patternTransform="scale({1 / pxPerNm}) rotate(30)"
  >
    <circle class="grain" cx="2" cy="2" r="0.6" />
  </pattern>
  <pattern
    id="{id}-hatch"
    width="6"
    height="6"
    patternUnits="userSpaceOnUse"
    patternTransform="scale({1 / pxPerNm}) rotate(45)"
  >
    <rect class="grain" x="2" width="0.6" height="6" />
  </pattern>
</defs>

<path class="surround" d={drawing.surround} />
<g clip-path="url(#{id}-sheet)">
  <rect class="sea" {...chartNm} />
  {#each TINT_WIDTHS_PX as widthPx (widthPx)}
    <g class="inshore" stroke-width={widthPx * tintScale}>
      {#each outlines.inshore as points, index (index)}<polyline {points} />{/each}
    </g>
  {/each}
  {#if drawing.shoals}<path d={drawing.shoals} fill="url(#{id}-stipple)" />{/if}
  <path class="sands" d={drawing.sands} />
  <path d={drawing.sands} fill="url(#{id}-stipple)" fill-rule="evenodd" />
  <path d={drawing.barred} fill="url(#{id}-hatch)" />
  <path class="land" d={drawing.land} />
  <g class="coastline" stroke-width={0.8 / pxPerNm}>
    {#each outlines.land as points, index (index)}<polyline {points} />{/each}
  </g>
  <path class="border" d={drawing.borders} />
  <polyline class="canal" points={canal} />
</g>
{#if pictured && drawing.picture}
  {const { x, y, width, height, href } = $derived(drawing.picture)}
  {const place = $derived({ x, y, width, height, href, preserveAspectRatio: 'none' })}
  <image class="beyond" {...place} />
  <g clip-path="url(#{id}-sheet)">
    <image {...place} />
    <rect class="veil" {x} {y} {width} {height} />
  </g>
{/if}

<style>
  .surround {
    fill: color-mix(in srgb, var(--land) 45%, var(--paper));
    fill-rule: evenodd;
  }

  .beyond {
    opacity: 0.22;
  }

  /* It lets tracks and names show on any map, in either theme. */
  .veil {
    fill: light-dark(rgb(247 243 232 / 28%), rgb(12 20 34 / 60%));
  }

  .sea {
    fill: var(--sea);
  }

  .inshore {
    fill: none;
    stroke: var(--shallows);
    stroke-linejoin: round;
    stroke-linecap: round;
    opacity: 0.17;
    /* So faint an edge needs no smoothing. */
    shape-rendering: optimizeSpeed;
  }

  .sands {
    fill: color-mix(in srgb, var(--land) 50%, var(--sea));
    fill-rule: evenodd;
  }

  .grain {
    fill: var(--edge);
    opacity: 0.6;
  }

  .land {
    fill: var(--land);
    fill-rule: evenodd;
  }

  .coastline {
    fill: none;
    stroke: var(--coastline);
    stroke-linejoin: round;
  }

  .border,
  .canal {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .border {
    stroke: var(--coastline);
    stroke-dasharray: 5 2 1 2;
    stroke-width: 0.7;
  }

  .canal {
    stroke: var(--sea-ink);
    stroke-width: 1.4;
  }
</style>
