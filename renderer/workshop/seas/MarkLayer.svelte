<!-- @component What is marked on the map: special squares, lanes, cut-off water, the ruler and the pins. -->
<script lang="ts">
  import type { Point } from '../../../electron/api/types.ts';
  import { onScreen } from '../../chart/base/frame.ts';
  import { getEasel } from './easel.svelte.ts';
  import type { Hand } from './hand.svelte.ts';
  import { isSamePin, pinsOf, squaresIn, type PinKind, type Squares } from './marks.ts';

  const { hand }: { hand: Hand } = $props();
  const id = $props.id();

  const SIGNS: Record<PinKind, string> = {
    port: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
    landmark: 'M0-6 5.5 4h-11z',
    gate: 'M0-8 8 0 0 8-8 0z',
  };

  const easel = getEasel();
  const { sea, step, report, ruler } = $derived(easel);
  const { grid } = $derived(hand);
  const nmPx = $derived(grid.k / sea.squareNm);
  const cutOff = $derived(
    easel.surveyed?.painting === sea.painting &&
      easel.surveyed.squareNm === sea.squareNm &&
      step !== 'Map' &&
      step !== 'Scale'
      ? report?.drawing?.barred
      : '',
  );

  function through(points: readonly (Point | undefined)[]): string {
    const shown = points.flatMap((point) => (point ? onScreen(grid, point) : []));
    return shown.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x} ${y}`).join('');
  }

  function boxes(squares: Squares): string {
    return squares
      .map(([x, y]) => `${through([{ x, y }])}h${grid.k}v${grid.k}h${-grid.k}z`)
      .join('');
  }

  function endOf(portId: string | null): Point | undefined {
    return (portId === null ? sea.gate : sea.ports.find((port) => port.id === portId))?.at;
  }
</script>

<g class="shown">
  {#if cutOff}
    <pattern
      id="{id}-hatch"
      width="6"
      height="6"
      patternUnits="userSpaceOnUse"
      patternTransform="scale({1 / nmPx}) rotate(45)"
    >
      <rect class="hatch" width="1.4" height="6" />
    </pattern>
    <path
      d={cutOff}
      fill="url(#{id}-hatch)"
      fill-rule="evenodd"
      transform="translate({grid.x} {grid.y}) scale({nmPx})"
    />
  {/if}
  {#if step === 'Waters'}
    <path
      class="others"
      d={boxes([...sea.northern, ...sea.shoals, ...sea.waters.flatMap(({ squares }) => squares)])}
    />
    <path class="patch" d={boxes(squaresIn(sea, easel.patch))} />
    <path
      class="lane"
      d={sea.lanes.map(({ from, to }) => through([endOf(from), endOf(to)])).join('')}
    />
  {:else if step === 'Scale'}
    <path
      class="ruler"
      d="{through([{ x: sea.columns / 2, y: sea.rows / 2 }])}m-12 0h24m-12-12v24"
    />
    <path class="ruler" d={through(ruler)} />
    {#each ruler as end, index (index)}
      {const { x, y } = $derived(onScreen(grid, end))}
      <circle class="end" cx={x} cy={y} r="4" />
    {/each}
  {/if}
</g>

{#each pinsOf(sea) as pin (`${pin.kind} ${pin.index}`)}
  {const { x, y } = $derived(onScreen(grid, pin.at))}
  {const isFaulty = $derived(
    report?.findings.some(
      ({ kind, at }) => kind === 'fault' && at?.x === pin.at.x && at.y === pin.at.y,
    ),
  )}
  <g
    class={['pin', { shown: step !== 'Ports', faulty: isFaulty }]}
    role="presentation"
    data-no-pan
    transform="translate({x} {y})"
    onpointerdown={(event) => hand.takePin(event, pin)}
  >
    <circle class={['reach', { chosen: step === 'Ports' && isSamePin(pin, easel.pin) }]} r="11" />
    <path d={SIGNS[pin.kind]} />
    <text x="11">{pin.kind === 'gate' ? `To ${pin.name}` : pin.name}{isFaulty ? ' (!)' : ''}</text>
  </g>
{/each}

<style>
  .shown {
    pointer-events: none;
  }

  .hatch {
    fill: #a3302a;
    opacity: 0.55;
  }

  .others {
    fill: rgb(22 38 61 / 14%);
  }

  .patch {
    fill: rgb(29 63 110 / 30%);
    stroke: #1d3f6e;
    stroke-width: 1.5;
  }

  .lane,
  .ruler {
    fill: none;
    stroke: #a3302a;
    stroke-width: 2;
  }

  .lane {
    stroke-dasharray: 6 4;
  }

  .end {
    fill: #a3302a;
    stroke: white;
  }

  .pin {
    fill: #16263d;
    stroke: #fffdf7;
    cursor: grab;
  }

  .faulty {
    fill: #a3302a;
  }

  .reach {
    fill: transparent;
    stroke: none;
  }

  .chosen {
    fill: rgb(255 253 247 / 60%);
    stroke: #96690d;
    stroke-width: 2;
  }

  text {
    font: 600 15px var(--serif);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
    dominant-baseline: central;
  }
</style>
