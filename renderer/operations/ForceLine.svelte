<!-- @component A force, what it is doing, and who commands it. -->
<script lang="ts">
  import type { ForceView } from '../../electron/api/types.ts';
  import { addressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { situationOf } from '../chart/forces/wording.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import { employmentOf, handOverLabel, isInHand } from './wording.ts';

  const { force }: { force: ForceView } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const inHand = $derived(isInHand(sitting.desk, force));
  const label = $derived(handOverLabel(sitting.desk, inHand));
</script>

<li>
  <div>
    <a
      class={[force.lone && 'lone']}
      href={addressOf(sitting.id)}
      title="Show on the chart"
      onclick={() => plotter.select(force.id)}
    >
      {force.name}
    </a>
    <p class="aside">{situationOf(sitting.desk, force)}</p>
  </div>
  <p class="aside duty">{employmentOf(sitting.desk, force)}</p>
  {#if force.calling}
    <span class="aside pool">Runs itself</span>
  {:else if force.pool === null}
    <span class={['aside', !inHand && 'handed']}>{inHand ? 'Yours' : 'Admiralty’s'}</span>
    <button
      class="button small"
      disabled={!sitting.free}
      aria-label="{label}: {force.name}"
      onclick={() => sitting.order({ kind: 'hand over', forceId: force.id, toAdmiralty: inHand })}
    >
      {label}
    </button>
  {:else}
    <span class="aside pool">Its base’s patrol</span>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 72px 92px;
    align-items: center;
    gap: 10px;
    padding: 4px 0;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  a {
    color: var(--ink);
    font: 600 16px/1.2 var(--serif);
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .lone {
    font-style: italic;
  }

  .duty,
  .handed {
    color: var(--ink);
  }

  .handed {
    font-weight: 600;
  }

  .pool {
    grid-column: span 2;
  }
</style>
