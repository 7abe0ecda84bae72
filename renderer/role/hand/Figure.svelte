<script lang="ts">
  interface Props {
    label: string;
    value: number | undefined;
    min?: number;
    max: number;
  }

  let { label, value = $bindable(), min = 0, max }: Props = $props();
</script>

<label class="labelled">
  {label}
  <input class="field" type="number" required {min} {max} bind:value />
</label>
