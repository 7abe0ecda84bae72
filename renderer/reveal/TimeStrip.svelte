<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { minutesInDay } from 'date-fns/constants';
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

  function across(at: number): string {
    return `${(100 * (Math.max(from, at) - from)) / Math.max(1, to - from)}%`;
  }
</script>

<div class="bar">
  <div class="row">
    <button class="button step" aria-label="Highlight before" onclick={() => projector.skip(-1)}>
      <SkipBack size={15} aria-hidden="true" />
    </button>
    <button class="button primary play" onclick={() => projector.toggle()}>
      {#if projector.playing}
        <Pause size={14} aria-hidden="true" /> Pause
      {:else}
        <Play size={14} aria-hidden="true" /> Play
      {/if}
    </button>
    <button class="button step" aria-label="Next highlight" onclick={() => projector.skip(1)}>
      <SkipForward size={15} aria-hidden="true" />
    </button>
  </div>
  <p class="now"><b>{clock(minute)}</b><span class="aside">{day(minute)}</span></p>
  <div class="strip">
    <svg aria-hidden="true">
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
    </svg>
    <input
      type="range"
      aria-label="Time"
      aria-valuetext="{clock(minute)}, {day(minute)}"
      min={from}
      max={to}
      value={minute}
      oninput={({ currentTarget }) => projector.scrubTo(currentTarget.valueAsNumber)}
    />
  </div>
  <select class="field" aria-label="Pace" bind:value={projector.pace}>
    {#each PACES as pace (pace)}<option value={pace}>{pace} h a second</option>{/each}
  </select>
</div>

<style>
  .bar {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 16px;
    padding: 5px 14px;
    border-top: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }

  .play {
    width: 84px;
  }

  .step {
    padding: 7px;
  }

  .now {
    display: grid;
    width: 140px;
    white-space: nowrap;
  }

  b {
    font-size: 17px;
    line-height: 1.2;
  }

  .strip {
    position: relative;
    flex: 1;
    height: 50px;
  }

  svg {
    overflow: visible;
  }

  .strip > svg {
    position: absolute;
    left: 8px;
    width: calc(100% - 16px);
    height: 100%;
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

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
  }
</style>
