<script lang="ts">
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { wanted } from './wanted.svelte.ts';

  /** `roll` is the title of a roll that was made under the rule. */
  const { rule, roll = null }: { rule: string; roll?: string | null } = $props();

  const sitting = getSitting();

  function open(): void {
    wanted.roll = roll;
    sitting.ruleId = rule;
  }
</script>

<button class="link" aria-label="Rule {rule}" onclick={open}>
  {rule}
</button>

<style>
  button {
    min-height: 24px;
    font-size: 11px;
    white-space: nowrap;
  }
</style>
