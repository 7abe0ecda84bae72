<!-- @component Answers the desktop's menus, on any screen. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { MenuRequest } from '../../electron/api/types.ts';
  import About from './About.svelte';
  import Keys from './Keys.svelte';

  let showing = $state<MenuRequest | null>(null);

  /** Each screen has its own undo and its own list of keys. Says whether one took the key. */
  function press(stroke: KeyboardEventInit): boolean {
    const event = new KeyboardEvent('keydown', { ...stroke, bubbles: true, cancelable: true });
    return !(document.activeElement ?? document.body).dispatchEvent(event);
  }

  function answer(request: MenuRequest): void {
    if (request === 'undo' || request === 'redo') {
      const isTaken = press({ key: 'z', ctrlKey: true, shiftKey: request === 'redo' });
      // Nothing else reaches the typing history of a field.
      if (!isTaken) document.execCommand(request);
    } else if (request === 'about' || !press({ key: '?' })) {
      showing = request;
    }
  }

  $effect(() => on(window, 'menu', (event) => answer((event as CustomEvent<MenuRequest>).detail)));
</script>

{#if showing === 'about'}<About onclose={() => (showing = null)} />{/if}
{#if showing === 'keys'}<Keys onclose={() => (showing = null)} />{/if}
