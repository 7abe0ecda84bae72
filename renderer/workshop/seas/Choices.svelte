<!-- @component A row of buttons, of which one is pressed. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    names: Partial<Record<Value, string>>;
    value: Value;
  }

  let { label, names, value = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each Object.keys(names) as Value[] as each (each)}
      <button
        type="button"
        class="button small"
        aria-pressed={each === value}
        onclick={() => (value = each)}
      >
        {names[each]}
      </button>
    {/each}
  </div>
</fieldset>
