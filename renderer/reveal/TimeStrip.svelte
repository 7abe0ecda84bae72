<script lang="ts">
  import { minutesInDay } from 'date-fns/constants';
  import Timeline from '../playback/Timeline.svelte';
  import { clock, day, shortDay } from '../words.ts';
  import { getProjector, PACES } from './projector.svelte.ts';
  import { KIND_SHAPES } from './wording.ts';

  const MOST_DATES = 9;
  /** With more highlights than this, only the battles have their shapes. */
  const MOST_SHAPES = 60;

  const projector = getProjector();
  const { from, to, highlights } = projector.outline;
  const firstDay = Math.ceil(from / minutesInDay);
  const days = Math.max(0, Math.floor(to / minutesInDay) - firstDay + 1);
  const midnights = Array.from({ length: days }, (_, n) => (firstDay + n) * minutesInDay).filter(
    (_, n) => n % Math.ceil(days / MOST_DATES) === 0,
  );
  const minute = $derived(Math.floor(projector.at));
</script>

<Timeline
  playing={projector.playing}
  labels={{ play: 'Play', back: 'Highlight before', forward: 'Next highlight' }}
  min={from}
  max={to}
  value={minute}
  valueText="{clock(minute)}, {day(minute)}"
  ontoggle={() => projector.toggle()}
  onstep={(by: 1 | -1) => projector.skip(by)}
  onscrub={(at: number) => projector.scrubTo(at)}
>
  {#snippet before()}<p class="now">
      <b>{clock(minute)}</b><span class="aside">{day(minute)}</span>
    </p>{/snippet}
  {#snippet marks(across: (at: number) => string)}
    <line class="tick" x2="100%" y1="24" y2="24" />
    {#each midnights as midnight (midnight)}
      <svg x={across(midnight)}>
        <path class="tick" d="M0 18V46" />
        <text x="4" y="46">{shortDay(midnight)}</text>
      </svg>
    {/each}
    {#each highlights as { key, at, kind, ours } (key)}
      <svg x={across(at)} y="8">
        {#if highlights.length <= MOST_SHAPES || kind === 'battle'}
          <path class={['mark', { theirs: ours === false }]} d={KIND_SHAPES[kind]} />
        {:else}
          <path class="tick" d="M0 7V12" />
        {/if}
      </svg>
    {/each}
  {/snippet}
  {#snippet after()}
    <select class="field" aria-label="Pace" bind:value={projector.pace}>
      {#each PACES as pace (pace)}<option value={pace}>{pace} h a second</option>{/each}
    </select>
  {/snippet}
</Timeline>

<style>
  .now {
    display: grid;
    width: 140px;
    height: 38px;
    contain: strict;
    white-space: nowrap;
  }

  b {
    font-size: 17px;
    line-height: 1.2;
  }

  .tick {
    stroke: var(--edge);
  }

  text {
    fill: var(--muted);
    font-size: 10.5px;
  }

  .mark {
    fill: var(--ink);
    stroke: var(--paper);
    paint-order: stroke;
  }

  .theirs {
    fill: var(--enemy);
  }
</style>
