<!-- @component Where the highlights happened, and the open moment's thread, pinned step by step. -->
<script lang="ts">
  import type { KeyedMoment } from '../../electron/api/types.ts';
  import type { ChartFrame } from '../chart/base/frame.ts';
  import { placed, polyline } from '../chart/layers/shapes.ts';
  import { pinsOf, threadOf } from './pins.ts';
  import { getProjector } from './projector.svelte.ts';
  import { KIND_SHAPES } from './wording.ts';

  const { frame, passed }: { frame: ChartFrame; passed: KeyedMoment[] } = $props();

  const SIGNAL_RINGS_PX = [11, 18, 25];
  const SIGNAL_SHOWN_MIN = 90;

  const projector = getProjector();
  const { opened, sight, at } = $derived(projector);
  const marked = $derived(
    passed.filter(
      ({ kind }) =>
        kind === 'battle' ||
        (sight === 'truth' && ['meeting', 'near miss', 'mines'].includes(kind)),
    ),
  );
  const signals = $derived(
    passed.filter(
      (moment) =>
        sight === 'truth' &&
        (moment.kind === 'report' || moment.kind === 'unheard') &&
        at - moment.at < SIGNAL_SHOWN_MIN,
    ),
  );
  const pins = $derived(opened ? pinsOf(opened, frame) : []);
</script>

{#each signals as { key, position } (key)}
  {#each SIGNAL_RINGS_PX as r (r)}
    {#if position}<circle class="signal" transform={placed(frame, position)} {r} />{/if}
  {/each}
{/each}
{#each marked as { key, kind, position, across } (key)}
  {#if position}
    {#if across}<polyline class="gap" points={polyline(frame, [position, across])} />{/if}
    {const middle = $derived(
      across ? { x: (position.x + across.x) / 2, y: (position.y + across.y) / 2 } : position,
    )}
    <path class="mark" transform={placed(frame, middle)} d={KIND_SHAPES[kind]} />
  {/if}
{/each}
{#if opened}
  <path class="thread" d={threadOf(opened, frame)} />
  {#if opened.position}<circle
      class="here"
      transform={placed(frame, opened.position)}
      r="15"
    />{/if}
  {#each pins as { number, foot, head } (number)}
    <path class="stalk" d="M{foot.x} {foot.y}L{head.x} {head.y}" />
    <circle class="foot" cx={foot.x} cy={foot.y} r="2.5" />
    <circle class="head" cx={head.x} cy={head.y} r="9" />
    <text {...head}>{number}</text>
  {/each}
{/if}

<style>
  .signal,
  .thread,
  .here,
  .stalk {
    fill: none;
    stroke: light-dark(#a67412, var(--brass));
  }

  .here {
    stroke-width: 2;
  }

  .thread {
    stroke-dasharray: 0.1 5;
    stroke-linecap: round;
    stroke-width: 3;
  }

  .gap {
    stroke: var(--ink);
    stroke-dasharray: 2 2;
  }

  .mark {
    fill: var(--ink);
    stroke: var(--card);
    stroke-width: 2;
    paint-order: stroke;
  }

  .foot,
  .head {
    fill: var(--brass);
    stroke: #1b1608;
    stroke-width: 0.8;
  }

  text {
    fill: #1b1608;
    font: 600 11px var(--sans);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
