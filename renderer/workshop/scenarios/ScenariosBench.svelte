<script lang="ts">
  const { open }: { open: string | null } = $props();
</script>

<p>{open}</p>
