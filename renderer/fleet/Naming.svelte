<!-- @component A name that can be written over. It goes back to what it was if the new one is refused. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = HTMLInputAttributes & {
    label: string;
    name: string;
    rename: (name: string) => Promise<boolean>;
  };

  const { label, name, rename, ...rest }: Props = $props();

  type Typed = Event & { currentTarget: HTMLInputElement };

  async function settle({ currentTarget: box }: Typed): Promise<void> {
    const typed = box.value.trim();
    if (typed === '' || typed === name || !(await rename(typed))) box.value = name;
  }

  function leave({ key, currentTarget: box }: KeyboardEvent & Typed): void {
    if (key === 'Escape') box.value = name;
    if (key === 'Escape' || key === 'Enter') box.blur();
  }
</script>

<input
  {...rest}
  aria-label={label}
  title="{label}: type to change it"
  maxlength="80"
  spellcheck="false"
  value={name}
  onfocus={({ currentTarget }) => currentTarget.select()}
  onchange={settle}
  onkeydown={leave}
/>

<style>
  input {
    width: 100%;
    min-width: 0;
    padding: 0;
    border: 0;
    border-bottom: 1px dotted var(--edge);
    outline-offset: 1px;
    background: none;
    text-overflow: ellipsis;
  }

  input:disabled {
    border-color: transparent;
    color: inherit;
  }
</style>
