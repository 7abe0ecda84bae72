<!-- @component One of a thing's texts, which is saved as it is typed. -->
<script lang="ts" generics="Field extends string">
  import { getEditor } from '../editor.svelte.ts';

  interface Props {
    label: string;
    of: Record<NoInfer<Field>, string>;
    field: Field;
    /** With none, it is a name on one line. */
    rows?: number;
    placeholder?: string;
  }

  const { label, of, field, rows, placeholder }: Props = $props();

  const editor = getEditor();

  function oninput({ currentTarget }: { currentTarget: { value: string } }): void {
    editor.write(of, field, currentTarget.value);
  }
</script>

<label class="labelled">
  {label}
  {#if rows}
    <textarea class="field" {rows} {placeholder} maxlength="10000" value={of[field]} {oninput}
    ></textarea>
  {:else}
    <input class="field" {placeholder} maxlength="80" value={of[field]} {oninput} />
  {/if}
</label>

<style>
  .labelled textarea.field {
    font: 16px/1.3 var(--serif);
    resize: vertical;
  }
</style>
