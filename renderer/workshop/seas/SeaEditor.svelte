<!-- @component A sea on the bench: the steps of making it, beside its map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { takesFiles } from '../../diary/writing/taking-files.ts';
  import type { DraftOf } from '../draft.svelte.ts';
  import Board from './Board.svelte';
  import { deskOf } from './desk.ts';
  import { Easel, setEasel, STEPS, type Terms } from './easel.svelte.ts';
  import Findings from './Findings.svelte';
  import CoastsStep from './steps/CoastsStep.svelte';
  import LandStep from './steps/LandStep.svelte';
  import MapStep from './steps/MapStep.svelte';
  import PortsStep from './steps/PortsStep.svelte';
  import ScaleStep from './steps/ScaleStep.svelte';
  import TrialStep from './steps/TrialStep.svelte';
  import WatersStep from './steps/WatersStep.svelte';
  import { Trial } from './trial.svelte.ts';
  import TrialChart from './TrialChart.svelte';

  const { draft, terms }: { draft: DraftOf<'sea'>; terms: Terms } = $props();

  const PANELS = {
    Map: MapStep,
    Scale: ScaleStep,
    Land: LandStep,
    Coasts: CoastsStep,
    Ports: PortsStep,
    Waters: WatersStep,
  };

  const easel = setEasel(untrack(() => new Easel(draft, terms)));
  const { step, notice } = $derived(easel);
  const trial = new Trial(() => (step === 'Try it' ? easel.sea : null));
  const next = $derived(STEPS[STEPS.indexOf(step) + 1]);
  const desk = $derived(deskOf(easel.sea));
  const drawing = $derived(step === 'Try it' ? easel.report?.drawing : null);

  function take([file]: File[]): void {
    if (file) void easel.takePicture(file);
  }
</script>

<div class="editor" {@attach takesFiles(take)}>
  <div class="side">
    <nav aria-label="Steps">
      {#each STEPS as each (each)}
        <button aria-current={each === step ? 'step' : undefined} onclick={() => easel.goTo(each)}>
          {each}
        </button>
      {/each}
    </nav>
    <section class="stack panel" aria-label={step}>
      {#if step === 'Try it'}
        <TrialStep {trial} />
      {:else}
        {const Panel = $derived(PANELS[step])}
        <Panel />
      {/if}
      <div role="status">
        {#if notice}<p class={notice.problem ? 'card problem' : 'aside'}>{notice.text}</p>{/if}
      </div>
      {#if next}<p>
          <button class="button primary" onclick={() => easel.goTo(next)}>Next: {next}</button>
        </p>{/if}
    </section>
    <Findings />
  </div>
  {#if drawing}
    {#key `${drawing.columns} ${drawing.rows} ${drawing.squareNm}`}<TrialChart
        {drawing}
        {trial}
      />{/key}
  {:else}
    {#key `${desk.width} ${desk.height}`}<Board />{/key}
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / 360px minmax(0, 1fr);
  }

  .editor:global([data-dropping]) {
    outline: 3px dashed var(--brass);
    outline-offset: -3px;
  }

  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-right: 1px solid var(--line);
  }

  nav {
    display: flex;
    justify-content: space-between;
    padding: 0 10px;
    border-bottom: 1px solid var(--line);
  }

  nav button {
    padding: 9px 4px 6px;
    border: 0;
    border-bottom: 3px solid transparent;
    background: none;
    color: var(--muted);
    white-space: nowrap;
    outline-offset: -2px;
    cursor: pointer;
  }

  nav button:hover,
  nav button[aria-current] {
    color: var(--ink);
  }

  nav button[aria-current] {
    border-color: var(--brass);
  }

  .panel {
    gap: 10px;
    padding: 12px 14px;
    overflow-y: auto;
  }

  .panel :global(.pair) {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 8px;
  }

  .panel :global(h3) {
    margin: 4px 0 0;
  }

  .panel :global(.button.small) {
    max-width: 100%;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
