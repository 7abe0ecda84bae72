<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { addressOf, START_ADDRESS, TAB_KEYS, TABS, type Tab } from '../address.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import RoleMenu from '../role/RoleMenu.svelte';
  import { capital, clock, day, LIGHTS, particulars, watchName } from '../words.ts';
  import { moveOn } from './keyboard.ts';
  import { windInBrief } from '../chart/wind/wording.ts';
  import { getSitting } from './sitting.svelte.ts';

  const { tab, onkeys }: { tab: Tab; onkeys: () => void } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { view, canUndo, canRedo } = $derived(sitting.desk);
  const { scene } = $derived(view);
  const held = $derived(!sitting.free);
  const waiting = $derived(sitting.waitingBattle);
</script>

<header class="masthead">
  <h1><a href={START_ADDRESS} title="Back to your campaigns">Dogger</a></h1>
  <RoleMenu {onkeys} />
  <nav aria-label="Screens">
    {#each TABS as each (each)}
      <a
        href={addressOf(sitting.id, each)}
        title={`${capital(each)} (${TAB_KEYS[each]})`}
        onclick={() => (sitting.sheet = null)}
        aria-current={each === tab && sitting.sheet !== 'lines' ? 'page' : undefined}
      >
        {capital(each)}
      </a>
    {/each}
  </nav>
  <p class="time">
    <span data-testid="clock">{day(view.now)} · <strong>{clock(view.now)}</strong></span>
    <span class="weather">
      {particulars(
        watchName(view.now),
        scene && LIGHTS[scene.light],
        scene !== null && scene.sky !== 'clear' && capital(scene.sky),
        scene && `${windInBrief(scene.wind)}, ${scene.visibilityNm} nm`,
      )}
    </span>
  </p>
  <div class="row">
    <button class="button" aria-label="Keys" title="Keys" onclick={onkeys}>?</button>
    <button
      class="button"
      aria-label="Undo"
      title="Undo"
      disabled={!canUndo}
      onclick={() => sitting.play('undo')}
    >
      <Undo size={15} aria-hidden="true" />
    </button>
    <button
      class="button"
      aria-label="Redo"
      title="Redo"
      disabled={!canRedo}
      onclick={() => sitting.play('redo')}
    >
      <Redo size={15} aria-hidden="true" />
    </button>
    <button
      class="button"
      disabled={held || waiting !== undefined}
      onclick={() => moveOn(sitting, plotter, 'watch')}
    >
      Next watch <kbd>N</kbd>
    </button>
    <button
      class={[
        'button',
        !held && !plotter.draft && !sitting.sheet && waiting?.conduct !== 'undecided' && 'primary',
      ]}
      disabled={held}
      onclick={() => moveOn(sitting, plotter, 'run')}
    >
      {#if waiting}To the battle{:else}<span>
          Run <span class="wide">until something happens</span>
        </span>{/if}
      {#if !sitting.briefing}<kbd>Space</kbd>{/if}
    </button>
  </div>
</header>

<style>
  header {
    gap: clamp(12px, 1.1vw, 20px);
  }

  h1 {
    font: 600 25px/1 var(--serif);
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  .time {
    display: grid;
    flex: 1;
    min-width: 0;
    justify-items: end;
    line-height: 1.3;
    white-space: nowrap;
  }

  .weather {
    overflow: hidden;
    max-width: 100%;
    color: #b4bfd0;
    font-size: 12px;
    text-overflow: ellipsis;
  }

  @media (width < 1500px) {
    .wide {
      position: absolute;
      overflow: hidden;
      width: 1px;
      height: 1px;
      clip-path: inset(50%);
    }
  }

  /* In the smallest window, the date takes both lines. */
  @media (width < 1140px) {
    .time {
      text-align: right;
      white-space: normal;
    }

    .weather,
    kbd {
      display: none;
    }
  }
</style>
