<!--
@component
The chart that the war is drawn on. It fills its parent. `children` draws over it in pixels;
anything there inside `[data-no-pan]` keeps its presses and clicks to itself.
-->
<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import type { Snippet } from 'svelte';
  import type { ChartDrawing, Night, Point } from '../../../electron/api/types.ts';
  import { isWithin, onScreen, type ChartFrame, type PortTone, type View } from './frame.ts';
  import Grid from './Grid.svelte';
  import { steerByKey } from './keys.ts';
  import { letter, moved, type Lettering } from './lettering.ts';
  import Marks from './Marks.svelte';
  import Names from './Names.svelte';
  import NightShade from './NightShade.svelte';
  import { portPicked } from './picking.ts';
  import { choosePicture, isPictured } from './picture.svelte.ts';
  import Sheet from './Sheet.svelte';
  import { isNoPan, Viewport } from './viewport.svelte.ts';
  import ZoomControls from './ZoomControls.svelte';

  interface Props {
    drawing: ChartDrawing;
    night: Night;
    portTone: (portId: string) => PortTone;
    /** A click on a port gives its anchorage. Any other position may be on land. */
    onpick: (position: Point, portId: string | null) => void;
    onhover?: (position: Point | null) => void;
    children?: Snippet<[ChartFrame]>;
  }

  const { drawing, night, portTone, onpick, onhover, children }: Props = $props();

  const chartNm = $derived({
    width: drawing.columns * drawing.squareNm,
    height: drawing.rows * drawing.squareNm,
  });
  const viewport = new Viewport(
    () => chartNm,
    () => drawing.theatre?.corners,
  );
  const pictured = $derived(isPictured(drawing));

  /** A marker that is dragged and let go ends in a click on the chart itself. */
  let pressedMarker = false;

  /** Pans to a position, but only if it is out of sight. */
  export function reveal(position: Point): void {
    viewport.reveal(position);
  }

  export function show(positions: readonly Point[], marginNm: number): void {
    viewport.show(positions, marginNm);
  }

  function frameOf(view: View, { taken }: Lettering): ChartFrame {
    return {
      toScreen: (position) => onScreen(view, position),
      toChart: viewport.toChart,
      pxPerNm: view.k,
      lettered: taken.map((box) => moved(box, view)),
    };
  }

  function pick(event: MouseEvent): void {
    if (pressedMarker || isNoPan(event) || event.detail > 1) return;
    const position = viewport.toChart(event.clientX, event.clientY);
    const port = portPicked(drawing.ports, position, viewport.view.k, event.target);
    if (port) onpick(port.position, port.id);
    else if (isWithin(position, chartNm)) onpick(position, null);
  }

  function hover(event: PointerEvent): void {
    const position = viewport.toChart(event.clientX, event.clientY);
    onhover?.(isWithin(position, chartNm) ? position : null);
  }
</script>

<div class={['chart', { pictured }]}>
  {#if viewport.size.width > 0}<Sheet {drawing} {chartNm} view={viewport.view} {pictured} />{/if}
  <!-- Svelte does not count the application role as interactive. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="chart-glass"
    data-testid="chart"
    role="application"
    aria-label="Chart. The arrow keys pan, plus and minus zoom, and 0 fits the whole chart."
    tabindex="0"
    onpointerdowncapture={(event) => (pressedMarker = isNoPan(event))}
    onclick={pick}
    onkeydown={(event) => steerByKey(viewport, event)}
    onpointermove={hover}
    onpointerleave={() => onhover?.(null)}
    {@attach viewport.attach}
  >
    <Marks {viewport}>
      {#snippet marks(view: View)}
        {const pxPerNm = $derived(view.k)}
        {const lettering = $derived(letter(drawing, pxPerNm))}
        {const frame = $derived(frameOf(view, lettering))}
        <g aria-hidden="true">
          <g transform="translate({view.x} {view.y}) scale({pxPerNm})">
            <NightShade {night} {chartNm} />
          </g>
          <Grid {drawing} {view} taken={lettering.taken} />
          <Names {lettering} {view} {portTone} />
        </g>
        {@render children?.(frame)}
      {/snippet}
    </Marks>
  </div>
  <ZoomControls {viewport} theatre={drawing.theatre?.name}>
    {#if drawing.picture?.href}
      <button
        type="button"
        class="button"
        aria-label="Show your own map"
        title="Your own map, or Dogger’s drawing of it"
        aria-pressed={pictured}
        onclick={() => choosePicture(drawing, !pictured)}
      >
        <Image size={15} aria-hidden="true" />
      </button>
    {/if}
  </ZoomControls>
</div>

<style>
  .chart {
    --shallows: #6fa6b4;
    --coastline: #8a8468;
    --sea-ink: #4f7380;
    --square-ink: #566468;
    --night: rgb(22 38 72 / 22%);
    position: relative;
    overflow: clip;
    width: 100%;
    height: 100%;
    background: color-mix(in srgb, var(--sea) 45%, var(--paper));
  }

  .pictured {
    --grid-ink: var(--ink);
    --grid-opacity: 0.3;
  }

  @media (prefers-color-scheme: dark) {
    .chart {
      --shallows: #3f7391;
      --coastline: #7f7f68;
      --sea-ink: #7fa3b8;
      --square-ink: #8d9ca6;
      --night: rgb(0 3 12 / 34%);
    }
  }
</style>
