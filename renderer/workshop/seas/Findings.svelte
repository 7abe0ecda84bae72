<!-- @component What stands between the sea and a campaign on it. -->
<script lang="ts">
  import type { Point } from '../../../electron/api/types.ts';
  import { workshopAddressOf } from '../../address.ts';
  import { getEasel } from './easel.svelte.ts';

  const easel = getEasel();
  const findings = $derived(easel.report?.findings ?? []);
  const isReady = $derived(findings.every(({ kind }) => kind !== 'fault'));

  function seek(at: Point, step: 'Land' | 'Ports'): void {
    if (!easel.isPainting) easel.goTo(step);
    easel.sought = { ...at };
    queueMicrotask(() => document.getElementById('sea-board')?.focus());
  }
</script>

{#if easel.report}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="stack" aria-labelledby="sea-findings" tabindex="0">
    <h3 class="eyebrow" id="sea-findings">
      {isReady ? 'Ready to play' : 'Before it can be played'}
    </h3>
    {#if isReady}
      <p>Choose this sea for a new <a href={workshopAddressOf('scenarios')}>scenario</a>.</p>
    {/if}
    {#each findings as { kind, text, at }, index (index)}
      <p class="aside">
        {text}
        {#if at}<button class="link" onclick={() => seek(at, kind === 'fault' ? 'Ports' : 'Land')}>
            Show me
          </button>{/if}
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    max-height: 24vh;
    padding: 10px 14px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--card);
    gap: 4px;
    outline-offset: -2px;
  }

  a {
    color: var(--own);
  }
</style>
