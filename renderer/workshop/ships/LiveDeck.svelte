<!-- @component Her deck as it will be played. Each gun can be dragged along it, or moved by the keys. -->
<script lang="ts">
  import type { ShipSurvey } from '../../../electron/api/types.ts';
  import Deck from '../../battle/skirmish/deck/Deck.svelte';
  import { capital } from '../../words.ts';
  import { isChaser, type Gun } from './edits.ts';
  import { pictureOf, viewBoxOf } from './picture.ts';

  interface Props {
    survey: ShipSurvey;
    /** The guns as they are now, which the survey may not have caught up with. */
    guns: Gun[];
    /** The figure whose name is being looked at. */
    ringed: number | null;
    onmove: (gun: number, along: number, gesture: string) => void;
  }

  const { survey, guns, ringed, onmove }: Props = $props();

  const LEAST_SPAN_CM = 42;
  const NUDGE = 0.05;
  const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: 1, ArrowDown: -1 };

  const model = $derived(pictureOf(survey));
  let svg: SVGSVGElement;
  let held: { gun: number; along: number; from: DOMPoint; at: number } | null = null;

  function spotOf({ clientX, clientY }: PointerEvent): DOMPoint {
    return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  }

  function lift(event: PointerEvent & { currentTarget: Element }, gun: number): void {
    held = { gun, along: guns[gun]?.along ?? 0, from: spotOf(event), at: event.timeStamp };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function follow(event: PointerEvent): void {
    const gun = held && guns[held.gun];
    if (!held || !gun) return;
    const [to, { side, end }] = [spotOf(event), survey.travelCm];
    const by = isChaser(gun) ? (to.y - held.from.y) / end : (to.x - held.from.x) / side;
    onmove(held.gun, held.along + by, `drag ${held.at}`);
  }

  /** Starboard is down the screen, so Down takes a chaser that way. */
  function press(event: KeyboardEvent, index: number): void {
    const [gun, way] = [guns[index], KEYS[event.key]];
    if (!gun || !way) return;
    event.preventDefault();
    const sign = isChaser(gun) && /Up|Down/.test(event.key) ? -way : way;
    onmove(index, gun.along + sign * NUDGE, `nudge ${index}`);
  }

  function whereIs(gun: Gun): string {
    const { foreCm = 0, starboardCm = 0 } = survey.shown.guns[guns.indexOf(gun)] ?? {};
    const [cm, ways] = isChaser(gun)
      ? [starboardCm, ['to port', 'to starboard']]
      : [foreCm, ['aft', 'forward']];
    return Math.abs(cm) < 0.05
      ? 'amidships'
      : `${Math.abs(cm).toFixed(1)} cm ${ways[Number(cm > 0)] ?? ''}`;
  }
</script>

<svg bind:this={svg} viewBox={viewBoxOf(model, LEAST_SPAN_CM)} role="group" aria-label="Her deck">
  <g aria-hidden="true">
    <Deck {model} own bare ringed={ringed === null ? [] : [String(ringed)]} />
  </g>
  {#each guns as gun, index (index)}
    {const at = $derived(model.guns[index]?.at)}
    {#if at}
      <circle
        cx={at.x}
        cy={at.y}
        r="1.5"
        role="slider"
        tabindex="0"
        aria-label="{capital(gun.type)}, {gun.mount}"
        aria-valuemin={-1}
        aria-valuemax={1}
        aria-valuenow={gun.along}
        aria-valuetext={whereIs(gun)}
        onpointerdown={(event) => lift(event, index)}
        onpointermove={follow}
        onlostpointercapture={() => (held = null)}
        onkeydown={(event) => press(event, index)}
      >
        <title>{capital(gun.type)}, {whereIs(gun)}</title>
      </circle>
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 8px 12px 22px;
    width: calc(100% - 24px);
    height: calc(100% - 30px);
    touch-action: none;
  }

  circle {
    outline: none;
    fill: transparent;
    stroke-width: 2.5px;
    vector-effect: non-scaling-stroke;
    cursor: grab;
  }

  circle:hover {
    stroke: var(--brass);
  }

  circle:focus {
    stroke: var(--ink);
  }
</style>
