<script lang="ts">
  import type { RulesId } from '../../electron/api/types.ts';

  const { rules, onchoose }: { rules: RulesId; onchoose: (rules: RulesId) => void } = $props();

  const RULES: [RulesId, string][] = [
    ['steam', 'Steam'],
    ['brick', 'Brick'],
    ['frigate', 'Frigate'],
    ['skirmish', 'Skirmish'],
  ];
</script>

<div class="row" role="group" aria-label="Rules">
  {#each RULES as [id, label] (id)}
    <button
      class="button"
      aria-label="{label} rules"
      aria-pressed={id === rules}
      onclick={() => onchoose(id)}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    flex-wrap: nowrap;
    gap: 0;
  }

  .button:not(:first-child) {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }

  .button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>
