<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';

  let { open = $bindable(), title }: { open: boolean; title: string } = $props();
</script>

<button
  class="link"
  title="Overrule this roll"
  aria-label="Overrule: {title}"
  aria-expanded={open}
  onclick={() => (open = !open)}
>
  <Pencil size={12} aria-hidden="true" />
</button>

<style>
  .link {
    display: inline-grid;
    place-items: center;
    width: 24px;
    height: 24px;
    margin: -6px -6px -6px -3px;
    vertical-align: middle;
  }
</style>
