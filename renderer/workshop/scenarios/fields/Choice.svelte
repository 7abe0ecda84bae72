<!-- @component One of a list. A value that is not on it shows as still to be chosen. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value | undefined;
    options: readonly (readonly [value: Value, words: string])[];
    bare?: boolean;
    prompt?: string;
    onset: (value: Value) => void;
  }

  const { label, value, options, bare = false, prompt = 'Choose…', onset }: Props = $props();

  const chosen = $derived(options.findIndex(([each]) => each === value));

  function choose({ currentTarget: list }: Event & { currentTarget: HTMLSelectElement }): void {
    const option = options[Number(list.value)];
    if (value === undefined) list.value = '-1';
    if (option) onset(option[0]);
  }
</script>

<label class="labelled">
  <span class={{ unseen: bare }}>{label}</span>
  <select class="field" value={String(chosen)} onchange={choose}>
    {#if chosen < 0}<option value="-1" disabled>{prompt}</option>{/if}
    {#each options as [, words], index (index)}<option value={String(index)}>{words}</option>{/each}
  </select>
</label>

<style>
  label {
    position: relative;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
