<script lang="ts">
  import type { Decision } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import { ACTIONS, isStance, meetingsIn, STANCES } from '../choices.ts';
  import { MATCHES } from '../operations/wording.ts';

  const { decision }: { decision: Decision } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { words } = $derived(sitting.desk.view);
  const { meeting, match } = $derived(decision);
  const kind = $derived(meeting ? meetingsIn(words)[meeting] : match && MATCHES[match]);
  let always = $state(false);

  function choose(choice: string): void {
    if (decision.forceId !== null) plotter.select(decision.forceId);
    void sitting.answer(choice, always);
  }
</script>

<h2 class="eyebrow">Your decision</h2>
<div class="card next stack" role="group" aria-label="Your decision">
  <div role="status">
    <h3 class={['heading', decision.kind]}>{decision.title}</h3>
    {#each decision.details as detail, index (index)}
      <p class="aside">
        {#if index === 0 && decision.ship}<span class="ship">{decision.ship}</span> ·{/if}
        {detail}
      </p>
    {/each}
  </div>
  <div class="stack choices">
    {#each decision.choices as { choice, cost }, index (choice)}
      <button class="button" aria-keyshortcuts={String(index + 1)} onclick={() => choose(choice)}>
        <kbd>{index + 1}</kbd>
        <span class="label">{isStance(choice) ? STANCES[choice].label : ACTIONS[choice]}</span>
        <span class="aside">{isStance(choice) ? STANCES[choice].means[words.voice] : cost}</span>
      </button>
    {/each}
  </div>
  {#if kind}
    <label class="aside">
      <input type="checkbox" aria-keyshortcuts="A" bind:checked={always} />
      Always do this with {kind}
    </label>
  {/if}
</div>

<style>
  .enemy {
    color: var(--enemy);
  }

  .ship {
    color: var(--ink);
  }

  .choices {
    gap: 4px;
  }

  .button {
    justify-content: start;
    padding: 5px 9px;
  }

  .label {
    font-weight: 500;
  }

  .button .aside {
    flex: 1;
    font-size: 11px;
    line-height: 1.2;
    text-align: right;
    white-space: normal;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
  }
</style>
