<!-- @component What the force is to do, from among the things that it can. -->
<script lang="ts">
  import type { ForceView } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { Draft } from '../draft.ts';
  import { getPlotter } from '../plotter.svelte.ts';
  import { purposeInWords, purposesOf } from '../purposes.ts';

  const { draft, force }: { draft: Draft; force: ForceView } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
</script>

<div class="row" role="radiogroup" aria-label="What to do" aria-describedby="purpose-means">
  {#each purposesOf(sitting.desk, force) as purpose (purpose)}
    <label class="button small">
      <input
        type="radio"
        name="purpose"
        checked={draft.purpose === purpose}
        onchange={() => plotter.setPurpose(purpose)}
      />
      {purposeInWords(sitting.desk.view, purpose).label}
    </label>
  {/each}
</div>
<p class="aside" id="purpose-means">{purposeInWords(sitting.desk.view, draft.purpose).means}</p>

<style>
  .row {
    gap: 3px;
  }

  label {
    position: relative;
    border-color: var(--line);
  }

  input {
    position: absolute;
    inset: -1px;
    width: auto;
    height: auto;
    margin: 0;
    border-radius: 6px;
    appearance: none;
    cursor: pointer;
  }

  label.button:has(:checked),
  label.button:has(:checked):hover {
    border-color: var(--own);
    background: var(--own);
    color: var(--card);
  }
</style>
