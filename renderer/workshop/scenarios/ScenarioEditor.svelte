<!-- @component The pages of a scenario, beside its chart and its check. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type {
    EditorPage,
    ScenarioChart as Chart,
    ScenarioStock,
  } from '../../../electron/api/types.ts';
  import { call, messageOf } from '../../client.ts';
  import type { DraftOf } from '../draft.svelte.ts';
  import { Editor, setEditor } from './editor.svelte.ts';
  import CountriesPage from './pages/CountriesPage.svelte';
  import ForcesPage from './pages/ForcesPage.svelte';
  import ObjectivesPage from './pages/ObjectivesPage.svelte';
  import PortsPage from './pages/PortsPage.svelte';
  import ReservesPage from './pages/ReservesPage.svelte';
  import SidesPage from './pages/SidesPage.svelte';
  import SoFarPage from './pages/SoFarPage.svelte';
  import StoryPage from './pages/StoryPage.svelte';
  import Problems from './Problems.svelte';
  import ScenarioChart from './ScenarioChart.svelte';
  import { chartFor, withoutPicture } from './seas.ts';
  import { PAGE_NAMES } from './wording.ts';

  const CHECK_AFTER_MS = 150;
  const PAGES: [EditorPage, Component][] = [
    ['story', StoryPage],
    ['sides', SidesPage],
    ['countries', CountriesPage],
    ['forces', ForcesPage],
    ['reserves', ReservesPage],
    ['ports', PortsPage],
    ['objectives', ObjectivesPage],
    ['so far', SoFarPage],
  ];

  const {
    draft,
    stock,
    chart,
  }: { draft: DraftOf<'scenario'>; stock: ScenarioStock; chart: Chart } = $props();

  const editor = setEditor(untrack(() => new Editor(draft, stock, chart)));
  const sea = $derived(draft.contents.sea);
  let charted = untrack(() => sea);
  let failure = $state<string | null>(null);

  function fail(error: unknown): void {
    failure = messageOf(error);
  }

  $effect(() => {
    const asked = draft.contents;
    const pause = setTimeout(() => {
      const document = withoutPicture(asked);
      const checks = [
        call('checkScenario', { document }),
        call('scenarioCautions', { document }),
      ] as const;
      Promise.all(checks).then(([problems, cautions]) => {
        if (asked !== draft.contents) return;
        [editor.problems, editor.cautions, failure] = [problems, cautions, null];
      }, fail);
    }, CHECK_AFTER_MS);
    return () => clearTimeout(pause);
  });

  $effect(() => {
    if (sea === charted) return;
    const asked = (charted = sea);
    untrack(() => chartFor(draft)).then(
      (found) => asked === charted && (editor.chart = found),
      fail,
    );
  });
</script>

<div class="editor">
  <nav aria-label="The scenario’s pages">
    {#each PAGES as [page] (page)}
      {const count = $derived(editor.problemsAt(page).length)}
      <button
        aria-current={page === editor.page ? 'page' : undefined}
        onclick={() => editor.go({ page })}
      >
        {page === 'ports' && editor.underSail ? 'Ports' : PAGE_NAMES[page]}
        {#if count > 0}<span class="count">{count}<span class="unseen"> to mend</span></span>{/if}
      </button>
    {/each}
  </nav>
  {#each PAGES as [page, Sheet] (page)}
    {#if page === editor.page}
      <section class="stack page" aria-label={PAGE_NAMES[page]}><Sheet /></section>
    {/if}
  {/each}
  <div class="beside">
    <ScenarioChart />
    <Problems {failure} />
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / 140px 560px minmax(0, 1fr);
  }

  nav {
    display: grid;
    align-content: start;
    padding-block: 10px;
    border-right: 1px solid var(--line);
    background: var(--well);
  }

  nav button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px 8px 8px 11px;
    border: 0;
    border-left: 3px solid transparent;
    background: none;
    outline-offset: -2px;
    text-align: left;
    cursor: pointer;
  }

  nav button:hover,
  nav button[aria-current] {
    background: var(--paper);
  }

  nav button[aria-current] {
    border-left-color: var(--own);
    font-weight: 600;
  }

  .count {
    min-width: 17px;
    border-radius: 9px;
    background: var(--enemy);
    color: var(--card);
    font: 600 11px/17px var(--sans);
    text-align: center;
  }

  .page {
    position: relative;
    gap: 10px;
    overflow-y: auto;
    padding: 14px 16px 32px;
  }

  .page > :global(h3.eyebrow:not(:first-child)) {
    margin-top: 8px;
  }

  .beside {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border-left: 1px solid var(--line);
  }
</style>
