<!-- @component A box whose words are saved as they are typed. It closes when the player goes on. -->
<script lang="ts">
  import { onDestroy, onMount, untrack, type Snippet } from 'svelte';
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { Draft } from './draft.ts';
  import SavedState from './SavedState.svelte';

  interface Props extends Omit<HTMLTextareaAttributes, 'onclose'> {
    draft: Draft;
    /** All is in the file. `keyed` says that the player closed the box from within. */
    onclose: (keyed: boolean) => unknown;
    /** It waits on the page, and does not take the focus until it is asked to. */
    standing?: boolean;
    /** One line, with no Markdown. */
    heading?: boolean;
    children?: Snippet;
    tools?: Snippet;
  }

  const props: Props = $props();
  const { draft, onclose, standing, heading, children, tools, ...attributes } = untrack(() => ({
    ...props,
  }));

  const { scribe } = getSitting();
  let frame: HTMLElement;
  let box: HTMLTextAreaElement;
  let begun = $state(false);
  let closing = $state(false);

  export function focus(): void {
    box.focus();
  }

  async function close(keyed: boolean): Promise<void> {
    if (closing) return;
    closing = true;
    if (keyed) (document.activeElement as HTMLElement | null)?.blur();
    if (await draft.finish()) await onclose(keyed);
    else closing = false;
  }

  /** Not at the loss of focus, which would move the page between a press and its click. */
  function closeIfLeft(): void {
    if (begun && !frame.contains(document.activeElement)) void close(false);
  }

  function press(event: KeyboardEvent): void {
    if (event.isComposing || frame.querySelector('dialog[open]')) return;
    const sent = event.key === 'Enter' && (heading || event.ctrlKey || event.metaKey);
    if (!sent && event.key !== 'Escape') return;
    event.preventDefault();
    void close(true);
  }

  onMount(() => {
    box.value = draft.text;
    if (standing) return;
    box.focus({ preventScroll: true });
    frame.scrollIntoView({ block: 'nearest' });
  });

  onDestroy(() => {
    if (!closing) void draft.finish();
  });
</script>

<svelte:window onclick={closeIfLeft} onkeyup={closeIfLeft} />

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class={['editor', heading && 'single']}
  tabindex="-1"
  bind:this={frame}
  onfocusin={() => (begun = true)}
  onfocusout={() => scribe.flush()}
  onkeydown={press}
>
  <textarea
    maxlength={heading ? 200 : undefined}
    readonly={closing}
    {...attributes}
    bind:this={box}
    oninput={() => draft.type(box.value)}></textarea>
  {@render children?.()}
  {#if begun}
    <div class="row aside">
      {#if !heading}
        <span class="marks">
          <i>*italic*</i> <b>**bold**</b> <span>- list</span> <span>&gt; quote</span>
        </span>
      {/if}
      {@render tools?.()}
      <span class="end">
        <SavedState />
        <button class="button small" onclick={() => close(true)}>Done <kbd>Esc</kbd></button>
      </span>
    </div>
  {/if}
</div>

<style>
  .editor {
    border: 1px solid var(--edge);
    border-radius: 6px;
    outline: none;
    background: var(--card);
  }

  .editor:focus-within {
    border-color: var(--own);
    box-shadow: 0 0 0 1px var(--own);
  }

  textarea {
    display: block;
    width: 100%;
    min-height: calc(2lh + 12px);
    max-height: var(--tallest, 40vh);
    padding: 6px 10px;
    border: 0;
    outline: none;
    background: none;
    field-sizing: content;
    resize: none;
  }

  .single textarea {
    min-height: 0;
    text-align: center;
  }

  textarea::placeholder {
    font-style: italic;
  }

  .row {
    gap: 2px 14px;
    padding: 5px 6px 5px 10px;
    border-top: 1px solid var(--line);
    font: 12px var(--sans);
  }

  .marks {
    display: flex;
    gap: 9px;
  }

  .end {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-left: auto;
  }
</style>
