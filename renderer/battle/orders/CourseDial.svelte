<!-- @component A compass card to click or drag. The field beside it does the same for the keyboard. -->
<script lang="ts">
  import { bearingOf, HULL } from '../shapes.ts';
  import { getTable } from '../table.svelte.ts';
  import { courseOf, type ControlOf } from './controls.ts';
  import { getOrders } from './orders.svelte.ts';

  const { control }: { control: ControlOf<'course'> } = $props();

  const TICKS_DEG = Array.from({ length: 24 }, (_, tick) => tick * 15);
  const SNAP_DEG = 5;

  const orders = getOrders();
  const table = getTable();
  const headDeg = $derived(
    table.careers[orders.unit?.ships[0]?.ship ?? -1]?.track.at(-1)?.courseDeg,
  );

  function point(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    const dial = event.currentTarget;
    if (event.type === 'pointerdown') dial.setPointerCapture(event.pointerId);
    if (!dial.hasPointerCapture(event.pointerId)) return;
    const { x, y, width, height } = dial.getBoundingClientRect();
    const deg = bearingOf({ x: x + width / 2, y: y + height / 2 }, event);
    orders.draft({ control: control.id, value: courseOf(deg, orders.courseStepDeg ?? SNAP_DEG) });
  }
</script>

<svg
  viewBox="-50 -50 100 100"
  aria-hidden="true"
  data-testid="dial"
  onpointerdown={point}
  onpointermove={point}
  onlostpointercapture={() => orders.settle()}
>
  <circle class="card" r="46" />
  {#if table.rules.Dial}<table.rules.Dial />{/if}
  {#each TICKS_DEG as deg (deg)}
    <path class="tick" d="M0 -46v{deg % 45 === 0 ? 6 : 3}" transform="rotate({deg})" />
  {/each}
  <text y="-31">N</text>
  <text x="32">E</text>
  <text y="32">S</text>
  <text x="-31">W</text>
  {#if headDeg !== undefined}
    <path class="hull" d={HULL} transform="rotate({headDeg - 90}) scale(40 48)" />
  {/if}
  <g transform="rotate({orders.valueOf(control)})">
    <path class="needle" d="M0 0V-40" />
    <circle class="knob" cy="-43" r="6" />
  </g>
</svg>

<style>
  svg {
    display: block;
    cursor: pointer;
    touch-action: none;
    user-select: none;
  }

  .card {
    fill: var(--paper);
    stroke: var(--edge);
  }

  .tick {
    stroke: var(--edge);
  }

  text {
    fill: var(--muted);
    font: 12px var(--serif);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .hull {
    fill: var(--own);
  }

  .needle {
    stroke: var(--brass);
    stroke-width: 2.5;
    stroke-linecap: round;
  }

  .knob {
    fill: var(--brass);
    stroke: var(--ink);
  }
</style>
