<!-- @component HND-2: the rules to fight under and, where they have several, the scale. -->
<script lang="ts">
  import type { BattleView, RulesChoice, RulesId } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';

  interface Props {
    choice: RulesChoice | null;
    label: string;
    disabled?: boolean;
    /** Of one contact. */
    suits?: BattleView['suits'];
    /** If it is given, each battle may be left to the rules that suit it, and a choice of null is that. */
    onsuit?: (() => void) | undefined;
    onchange: (choice: RulesChoice) => void;
  }

  const { choice, label, disabled = false, suits, onsuit, onchange }: Props = $props();

  const { resolvers } = getSitting();
  const scales = $derived(resolvers.find(({ id }) => id === choice?.rules)?.scales);
</script>

<div class="picker">
  <label class="aside row">
    {label}
    <select
      class="field"
      {disabled}
      bind:value={
        () => choice?.rules ?? '',
        (rules: RulesId | '') => (rules ? onchange({ rules }) : onsuit?.())
      }
    >
      {#if onsuit}<option value="">Whichever suit the ships</option>{/if}
      {#each resolvers.filter(({ id }) => !suits?.unfit.some(({ rules }) => rules === id)) as { id, title } (id)}
        <option value={id}>{title}{suits?.recommended === id ? ' (recommended)' : ''}</option>
      {/each}
    </select>
  </label>
  {#if choice && scales?.length}
    <label class="aside row">
      Scale
      <select
        class="field"
        {disabled}
        bind:value={
          () => choice.scale ?? '',
          (scale: string) => onchange({ rules: choice.rules, ...(scale && { scale }) })
        }
      >
        <option value="">To suit the numbers</option>
        {#each scales as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    </label>
  {/if}
</div>

<style>
  .picker {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
  }

  label {
    flex-wrap: nowrap;
    white-space: nowrap;
  }

  select {
    min-width: 0;
    padding: 3px 6px;
    color: var(--ink);
  }
</style>
