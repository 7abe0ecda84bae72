<!-- @component The chosen force's waypoints, to drag, nudge with the arrows, or remove. -->
<script lang="ts">
  import type { Point } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../base/frame.ts';
  import { squareAt } from '../places.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { waypointsInUse } from '../redrawing.ts';
  import { placed } from './shapes.ts';

  const { frame }: { frame: ChartFrame } = $props();

  const NUDGE_NM = 5;
  const NUDGES: Record<string, Point> = {
    ArrowLeft: { x: -NUDGE_NM, y: 0 },
    ArrowRight: { x: NUDGE_NM, y: 0 },
    ArrowUp: { x: 0, y: -NUDGE_NM },
    ArrowDown: { x: 0, y: NUDGE_NM },
  };

  const { drawing } = getSitting();
  const plotter = getPlotter();
  const waypoints = $derived(plotter.canPlot && plotter.route ? waypointsInUse(plotter.route) : []);
  let dragged = $state<number | null>(null);

  /** A waypoint that was put on land is shown where the navigator has moved it to. */
  function shownAt(place: number, index: number, wanted: Point): Point {
    const reckoned = plotter.reckoning?.waypoints ?? [];
    const matching = reckoned.length === waypoints.length + (plotter.route?.port ? 1 : 0);
    return (matching && index !== dragged ? reckoned[place] : undefined) ?? wanted;
  }

  function moveTo(index: number, { x, y }: Point): void {
    const within = (nm: number, squares: number): number =>
      Math.min(Math.max(nm, 0), squares * drawing.squareNm - 1);
    plotter.moveWaypoint(index, { x: within(x, drawing.columns), y: within(y, drawing.rows) });
  }

  function grab(event: PointerEvent & { currentTarget: Element }, index: number): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    dragged = index;
  }

  function press(event: KeyboardEvent, index: number, { x, y }: Point): void {
    const nudge = NUDGES[event.key];
    if (nudge) moveTo(index, { x: x + nudge.x, y: y + nudge.y });
    else if (event.key === 'Delete' || event.key === 'Backspace') plotter.removeWaypoint(index);
    else return;
    event.preventDefault();
  }
</script>

{#each waypoints as { position: wanted, index }, place (index)}
  {const position = $derived(shownAt(place, index, wanted))}
  <g
    role="button"
    tabindex="0"
    aria-label="Waypoint {place + 1}, in {squareAt(drawing, position)}"
    data-no-pan
    transform={placed(frame, position)}
    onpointerdown={(event) => grab(event, index)}
    onpointermove={(event) =>
      dragged === index && moveTo(index, frame.toChart(event.clientX, event.clientY))}
    onlostpointercapture={() => (dragged = null)}
    ondblclick={() => plotter.removeWaypoint(index)}
    onkeydown={(event) => press(event, index, position)}
  >
    <title>Drag to move it, or double-click to remove it</title>
    <circle class="reach" r="10" />
    <rect x="-4" y="-4" width="8" height="8" rx="1.5" />
  </g>
{/each}

<style>
  g {
    outline: none;
    cursor: grab;
  }

  .reach {
    fill: transparent;
  }

  g:hover .reach,
  g:focus-visible .reach {
    stroke: var(--own);
    stroke-width: 2;
  }

  rect {
    fill: var(--brass);
    stroke: var(--own);
    stroke-width: 1.3;
  }
</style>
