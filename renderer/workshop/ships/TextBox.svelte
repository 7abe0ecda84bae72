<!-- @component A name that takes effect as it is typed. Left empty, it goes back to what it was. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & { label: string; text: string; onset: (text: string) => void };

  const { label, text, onset, ...rest }: Props = $props();

  let typed = $state<string | null>(null);
  let before = '';

  function type(given: string): void {
    if (typed === null) before = text;
    typed = given;
    onset(given.trim() || before);
  }
</script>

<input
  {...rest}
  class="field"
  autocomplete="off"
  aria-label={label}
  bind:value={() => (typed?.trim() === '' || typed?.trim() === text ? typed : text), type}
  onfocus={({ currentTarget }) => currentTarget.select()}
  onblur={() => (typed = null)}
/>

<style>
  input {
    width: 100%;
    padding: 1px 6px;
    font: 16px var(--serif);
  }
</style>
