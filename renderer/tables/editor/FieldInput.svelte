<script lang="ts">
  import type { TableField, TableValue } from '../../../electron/api/types.ts';
  import { minus } from '../../words.ts';

  interface Props {
    field: TableField;
    label: string;
    value: TableValue | undefined;
    /** There is room to say what it may be. */
    roomy?: boolean;
  }

  let { field, label, value = $bindable(), roomy = false }: Props = $props();

  /** Enough to lose the noise of 0.07 × 100. */
  const DIGITS = 12;

  function scaled(number: number, scale: number): number {
    return Number((number * scale).toPrecision(DIGITS));
  }

  function nameOf(choice: TableValue): string {
    if (typeof choice === 'boolean') return choice ? 'yes' : 'no';
    return String(choice ?? 'none');
  }
</script>

{#if field.kind === 'choice'}
  <select class="field" aria-label={label} bind:value>
    {#each field.choices as choice (choice)}<option value={choice}>{nameOf(choice)}</option>{/each}
  </select>
{:else if field.kind === 'words'}
  <input class="field words" aria-label={label} bind:value />
{:else}
  {const { scale, whole, unit } = $derived(field)}
  {const [min, max] = $derived([scaled(field.least, scale), scaled(field.most, scale)])}
  <span class="amount">
    {#if roomy}<span class="aside">{minus(min)} to {minus(max)}</span>{/if}
    <input
      class="field"
      type="number"
      aria-label={label}
      title="From {min} to {max}"
      {min}
      {max}
      step={whole ? 1 : 'any'}
      bind:value={
        () => (typeof value === 'number' ? scaled(value, scale) : null),
        (typed) => (value = typeof typed === 'number' ? scaled(typed, 1 / scale) : '')
      }
    />
    {#if unit || roomy}<span class={['aside', { roomy }]}>{unit}</span>{/if}
  </span>
{/if}

<style>
  .field {
    padding: 3px 5px;
  }

  .words {
    width: 300px;
  }

  .amount {
    display: inline-flex;
    align-items: baseline;
    gap: 5px;
  }

  .amount input {
    width: 72px;
    appearance: textfield;
    text-align: right;
  }

  :global(.rows) .amount input {
    width: 54px;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  input:invalid {
    border-color: var(--enemy);
    box-shadow: 0 0 0 1px var(--enemy);
  }

  .roomy {
    width: 48px;
    text-align: left;
  }
</style>
