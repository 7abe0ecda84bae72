<!-- @component The builder's column for a battle under sail: its plan, its fields and its special rules. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BlankPlan from '../BlankPlan.svelte';
  import BriefingAndSeed from '../BriefingAndSeed.svelte';
  import OpeningPlan from '../OpeningPlan.svelte';
  import { openingInWords } from '../wording.ts';
  import { getWorkbench } from '../workbench.svelte.ts';

  const { fields, children }: { fields: Snippet; children: Snippet } = $props();

  const bench = getWorkbench();
  const { opening } = $derived(bench);
</script>

<section class="stack" aria-labelledby="setting">
  <h2 id="setting" class="eyebrow">Waters, light and wind</h2>
  {#if opening}
    <OpeningPlan {opening} own={0} />
    <p class="aside">{openingInWords(opening)}</p>
  {:else}
    <BlankPlan>{bench.obstacle}</BlankPlan>
  {/if}
  <div class="fields">{@render fields()}</div>
  <fieldset>
    <legend class="eyebrow">Special rules</legend>
    {@render children()}
  </fieldset>
  <details>
    <summary class="aside">Briefing and seed</summary>
    <div class="stack"><BriefingAndSeed /></div>
  </details>
</section>

<style>
  section {
    grid-auto-rows: max-content;
    overflow-y: auto;
    margin: -4px;
    padding: 4px;
  }

  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  summary {
    min-height: 24px;
    align-content: center;
    cursor: pointer;
  }
</style>
