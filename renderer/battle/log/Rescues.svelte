<!-- @component HND-1: who was picked up from each lost ship, and how that was reckoned. -->
<script lang="ts">
  import type { Replay } from '../../../electron/api/types.ts';
  import { factorsOf, figure, nameOf } from '../wording.ts';
  import DieLine from './DieLine.svelte';

  const { replay }: { replay: Replay } = $props();
</script>

{#each replay.rescues as { ship, inWater, survivors, roll, basePct, factors } (ship)}
  <details class="fold">
    <summary>
      <span>
        Of {figure(inWater)} men left alive from <i>{nameOf(replay, ship)}</i>,
        {survivors === 0 ? 'none' : figure(survivors)}
        {survivors === 1 ? 'is' : 'are'} picked up.
      </span>
    </summary>
    <div>
      <DieLine {roll} table="Survivors picked up">
        This face saves {basePct}% of them{factors.length > 0 ? ', before:' : '.'}
        {factorsOf(replay, factors).join(' · ')}
      </DieLine>
    </div>
  </details>
{/each}

<style>
  span {
    font: 15px/1.2 var(--serif);
  }

  div {
    padding: 5px 8px;
    border-radius: 6px;
    background: var(--well);
  }
</style>
