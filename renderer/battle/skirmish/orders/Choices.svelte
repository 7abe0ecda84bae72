<!-- @component One of the guns' orders, as a row of buttons. -->
<script lang="ts">
  import type { ControlOf } from '../../orders/controls.ts';
  import { getOrders } from '../../orders/orders.svelte.ts';

  interface Props {
    control: ControlOf<'choice'>;
    name: string;
    /** The options that have a button, each with its word. */
    words: Record<string, string>;
    shortcut: string;
    /** The guns differ, so no button is down. */
    mixed: boolean;
  }

  const { control, name, words, shortcut, mixed }: Props = $props();

  const orders = getOrders();
  const ordered = $derived(
    mixed ? undefined : control.options.find(({ value }) => value === orders.valueOf(control)),
  );
</script>

<div role="group" aria-label={name} title={control.hint}>
  <span>{name} <kbd class="aside">{shortcut}</kbd></span>
  {#each control.options.filter(({ value }) => value in words) as { value, label } (value)}
    <button
      class="button small"
      title={label}
      aria-pressed={ordered?.value === value}
      onclick={() => orders.give({ control: control.id, value })}
    >
      {words[value]}
    </button>
  {/each}
  {#if !ordered}<span class="aside">mixed</span>{:else if !(ordered.value in words)}<span
      class="aside"
      title={ordered.label}
    >
      at ▼
    </span>{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  span {
    margin-right: 3px;
    font-size: 12px;
    white-space: nowrap;
  }

  .button {
    height: 24px;
    padding: 0 5px;
    font-size: 11.5px;
  }

  .button[aria-pressed='true'] {
    font-weight: 400;
    background: var(--own);
    color: var(--paper);
  }

  .button[aria-pressed='true']:hover:not(:disabled) {
    background: var(--own);
  }
</style>
