<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Choice } from './choices.ts';

  interface Props {
    label: string;
    choices: () => Choice[][];
    onchoose: (choice: Choice) => unknown;
  }

  const { label, choices, onchoose }: Props = $props();

  const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

  let opener: HTMLElement;
  let open = $state(false);
  /** A press on the opener dismisses the menu before it becomes a click. */
  let wasOpen = false;

  function show(menu: HTMLElement): void {
    menu.showPopover({ source: opener });
    menu.querySelector('button')?.focus({ preventScroll: true });
  }

  function shut(): void {
    open = false;
    opener.focus({ preventScroll: true });
  }

  function choose(choice: Choice): void {
    shut();
    onchoose(choice);
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key === 'Tab') return shut();
    // No key that is pressed in the menu is meant for the campaign.
    event.stopPropagation();
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    const items = [...event.currentTarget.querySelectorAll('button')];
    const current = items.findIndex((item) => item === document.activeElement);
    items.at((current + by) % items.length)?.focus();
  }
</script>

<button
  class="mark"
  data-opener
  aria-label={label}
  aria-haspopup="menu"
  aria-expanded={open}
  title="Rewrite, hide, share and more"
  bind:this={opener}
  onpointerdown={() => (wasOpen = open)}
  onclick={({ detail }) => (open = detail === 0 || !wasOpen)}
>
  <Ellipsis size={16} aria-hidden="true" />
</button>
{#if open}
  <div
    class="card"
    popover
    role="menu"
    tabindex="-1"
    aria-label={label}
    onkeydown={press}
    ontoggle={({ newState }) => (open = newState === 'open')}
    {@attach show}
  >
    {#each choices() as group, index (index)}
      {#if index > 0}<hr />{/if}
      {#each group as choice (choice.label)}
        <button role="menuitem" tabindex="-1" onclick={() => choose(choice)}>{choice.label}</button>
      {/each}
    {/each}
  </div>
{/if}

<style>
  [popover] {
    inset: auto;
    margin: 4px 0;
    padding: 5px;
    color: var(--ink);
    box-shadow: 0 10px 30px rgb(0 0 0 / 24%);
    font: 13px var(--sans);
    position-area: block-end span-inline-start;
    position-try-fallbacks:
      flip-block,
      inline-start span-all;
  }

  [role='menuitem'] {
    display: block;
    width: 100%;
    padding: 6px 10px;
    border: 0;
    border-radius: 4px;
    outline-offset: -2px;
    background: none;
    text-align: left;
    white-space: nowrap;
    cursor: pointer;
  }

  [role='menuitem']:hover {
    background: var(--well);
  }

  hr {
    margin: 4px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
