<script lang="ts">
  const { subject, onclose }: { subject: string | null; onclose: () => void } = $props();
</script>

<button class="button" onclick={onclose}>Close {subject}</button>
