<!-- @component The chart as it once stood. Nothing can be ordered on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Desk } from '../../electron/api/types.ts';
  import { getSitting, setSitting } from '../campaign/sitting.svelte.ts';
  import { inListOrder } from '../chart/forces/berths.ts';
  import { situationOf } from '../chart/forces/wording.ts';
  import { Plotter, setPlotter } from '../chart/plotter.svelte.ts';
  import WarChart from '../chart/WarChart.svelte';
  import { clock, longDay } from '../words.ts';

  interface Props {
    desk: Desk;
    /** The words on the way out. */
    back: string;
    onclose: () => void;
    /** They take the focus, which is otherwise on the way out. */
    controls?: Snippet;
    /** What is told beside the chart. */
    children?: Snippet | undefined;
  }

  const { desk, back, onclose, controls, children }: Props = $props();

  // svelte-ignore state_referenced_locally
  const then = setSitting(getSitting().asItStood(desk));
  const plotter = setPlotter(new Plotter(then));
  const { view } = $derived(desk);
  $effect.pre(() => void (then.desk = desk));
</script>

<section aria-label="The chart as it stood">
  <header>
    <button
      class="button"
      aria-keyshortcuts="Escape"
      onclick={onclose}
      {@attach (button: HTMLElement) => void (controls ?? button.focus())}
    >
      {back} <kbd>Esc</kbd>
    </button>
    <h2 class="heading">The chart as it stood at {clock(view.now)}, {longDay(view.now)}</h2>
    {#if controls}{@render controls()}{:else}<p class="aside">
        This is the past. Nothing can be ordered here.
      </p>{/if}
  </header>
  <div class="stack beside">
    <h3 class="eyebrow">Our forces then</h3>
    <ul>
      {#each inListOrder(view) as force (force.id)}
        <li>
          <button
            aria-pressed={force.id === plotter.force?.id}
            onclick={() => plotter.select(force.id)}
          >
            <span class="name">{force.name}</span>
            <span class="aside">{situationOf(desk, force)}</span>
          </button>
        </li>
      {/each}
    </ul>
  </div>
  <WarChart />
  {#if children}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article class="stack beside" tabindex="0">
      {@render children()}
    </article>
  {/if}
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(250px, 19%, 360px) minmax(0, 1fr) auto;
    border: 3px solid var(--brass);
    background: var(--paper);
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 18px;
    padding: 7px 16px 7px 12px;
    border-bottom: 1px solid var(--brass);
    background: var(--brass-wash);
  }

  h2 {
    min-width: 25em;
  }

  header p {
    margin-left: auto;
  }

  .beside {
    overflow-y: auto;
    padding: 6px 14px 14px;
    border-right: 1px solid var(--line);
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  article {
    width: clamp(320px, 25vw, 500px);
    border-left: 1px solid var(--line);
    outline-offset: -2px;
  }

  h3 {
    margin-top: 8px;
  }

  li button {
    display: grid;
    width: 100%;
    padding: 4px 8px;
    border: 0;
    border-left: 3px solid transparent;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  li button:hover,
  li button[aria-pressed='true'] {
    background: var(--card);
  }

  li button[aria-pressed='true'] {
    border-color: var(--own);
  }

  .name {
    font: 600 16px/1.2 var(--serif);
  }
</style>
