<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { what, onclick }: { what: string; onclick: () => void } = $props();
</script>

<button aria-label="Remove {what}" title="Remove {what}" {onclick}>
  <X size={14} aria-hidden="true" />
</button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    color: var(--muted);
    cursor: pointer;
  }

  button:hover {
    background: var(--well);
    color: var(--enemy);
  }
</style>
