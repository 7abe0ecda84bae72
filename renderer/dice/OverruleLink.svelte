<script lang="ts">
  let { open = $bindable(), title }: { open: boolean; title: string } = $props();
</script>

<button
  class="link"
  aria-label="Overrule: {title}"
  aria-expanded={open}
  onclick={() => (open = !open)}
>
  Overrule
</button>

<style>
  .link {
    margin-left: 4px;
    font-size: 11px;
  }
</style>
