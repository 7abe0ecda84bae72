<script lang="ts">
  import type { Verdict } from '../../electron/api/types.ts';
  import { addressOf, revealAddressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { inSentence, minus } from '../words.ts';

  const { verdict }: { verdict: Verdict } = $props();

  const LINES = [
    ['objectives', 'Objectives'],
    ['warships', 'Warships'],
    ['shipping', 'Shipping'],
    ['bombardments', 'Bombardments'],
    ['neutrals', 'Neutral opinion'],
    ['handicap', 'Handicap'],
    ['total', 'Total'],
  ] as const;

  const sitting = getSitting();
  const { side, role } = $derived(sitting.desk.view);
  const title = $derived.by(() => {
    if (verdict.unscored) return 'The campaign is over';
    const winner = verdict.sides.find(({ id }) => id === verdict.winner);
    if (!winner) return 'A drawn campaign';
    const margin = verdict.decisive ? 'A decisive' : 'A narrow';
    if (role.umpire) return `${margin} victory for ${inSentence(winner.name)}`;
    return `${margin} ${winner.id === side.id ? 'victory' : 'defeat'}`;
  });
  const lines = $derived(
    LINES.filter(([line]) => line === 'total' || verdict.sides.some((each) => each[line])),
  );
</script>

<h2 class="eyebrow">The verdict</h2>
<div class="card next stack" role="group" aria-label="The verdict">
  <div role="status"><h3>{title}</h3></div>
  {#if !verdict.unscored}
    <table class="ruled">
      <thead>
        <tr>
          <th>Points</th>
          {#each verdict.sides as { id, name } (id)}<th class="figure">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each lines as [line, label] (line)}
          <tr class={line}>
            <th scope="row">{label}</th>
            {#each verdict.sides as each (each.id)}<td class="figure">
                {minus(each[line] ?? 0)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if role.carryOn !== null}
    <button class="button primary long" onclick={() => sitting.order({ kind: 'carry on' })}>
      Carry on into {inSentence(role.carryOn)}
    </button>
    <p class="aside">
      Points and damage stand, the sunk stay sunk, and the rest of both fleets joins in.
    </p>
  {/if}
  <a
    class={['button', 'long', role.carryOn === null && 'primary']}
    href={revealAddressOf(sitting.id)}
  >
    The reveal: see what really happened
  </a>
  <div class="row">
    <a class="button" href={addressOf(sitting.id, 'diary')}>Read and export the log</a>
    <button class="button" onclick={() => sitting.order({ kind: 'play on' })}>Play on</button>
  </div>
</div>

<style>
  h3 {
    font: 600 26px/1.15 var(--serif);
  }

  .long {
    white-space: normal;
  }

  .ruled th,
  .ruled td {
    padding: 2px 0 2px 8px;
  }

  .ruled th:first-child {
    padding-left: 0;
  }

  .ruled .total > * {
    border-top-color: var(--edge);
    font-weight: 700;
  }
</style>
