<script lang="ts">
  import type { Snippet } from 'svelte';

  const { on, onset, children }: { on: boolean; onset: (on: boolean) => void; children: Snippet } =
    $props();
</script>

<label>
  <input
    type="checkbox"
    checked={on}
    onchange={({ currentTarget }) => onset(currentTarget.checked)}
  />
  <span>{@render children()}</span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  input {
    margin: 0;
  }
</style>
