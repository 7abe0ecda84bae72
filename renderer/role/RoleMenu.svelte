<!-- @component The player's role, and all else that concerns the campaign as a whole. -->
<script lang="ts">
  import Chevron from '@lucide/svelte/icons/chevron-down';
  import { backupsAddressOf } from '../address.ts';
  import { getBackupWatch } from '../backups/watch.svelte.ts';
  import { lookBack } from '../campaign/keyboard.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import { call } from '../client.ts';
  import { inSentence } from '../words.ts';
  import { crossTheTable, reachOut } from './desks.ts';
  import { getHand } from './hand/hand.svelte.ts';

  const { onkeys }: { onkeys: () => void } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const hand = getHand();
  const backups = getBackupWatch();
  const { view, opposite, decision } = $derived(sitting.desk);
  const present = $derived(view.role.umpire ? 'umpire' : view.side.id);
  let menu: HTMLElement;

  async function take(role: string): Promise<void> {
    if (role === present) return;
    await sitting.move((base) => call('takeRole', { ...base, role }));
  }

  function close({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('button')) menu.hidePopover();
  }
</script>

<button
  class="button opener"
  popovertarget="campaign-menu"
  aria-keyshortcuts="M"
  title="Your role, and the campaign (M)"
>
  <span class="unseen">Your role:</span>
  <span class="role">
    {view.role.umpire ? `Umpire · ${view.side.name.replace(/^The /, '')}` : view.side.name}
  </span>
  <Chevron size={14} aria-hidden="true" />
</button>

<div
  id="campaign-menu"
  class="card"
  popover
  role="group"
  aria-label="The campaign"
  bind:this={menu}
  onclickcapture={close}
  ontoggle={({ newState }: ToggleEvent) => newState === 'open' && backups.look()}
>
  <div class="stack">
    <h2 class="eyebrow">Your role</h2>
    <div class="roles">
      {#each [...view.role.sides, { id: 'umpire', name: 'Umpire' }] as { id, name } (id)}
        <!-- svelte-ignore a11y_autofocus -->
        <button
          class="button"
          autofocus={id === present}
          aria-pressed={id === present}
          onclick={() => take(id)}
        >
          {name}
        </button>
      {/each}
    </div>
    <p class="aside">
      The program takes over the side that you leave, and the diary notes the change. The umpire
      sees everything.
      {#if decision}Your captains will settle the decision that is waiting.{/if}
    </p>
    <ul>
      {#if opposite}
        <li>
          <button onclick={() => crossTheTable(sitting, plotter)}>
            The screens of {inSentence(opposite.view.side.name)} <kbd>U</kbd>
          </button>
        </li>
      {/if}
      <li>
        <button onclick={() => reachOut(sitting, plotter, hand)}>
          Rule on ships or the weather <kbd>Q</kbd>
        </button>
      </li>
      {#if view.role.carryOn}
        <li>
          <button onclick={() => sitting.order({ kind: 'carry on' })}>
            Carry on into {inSentence(view.role.carryOn)}
          </button>
        </li>
      {/if}
      <li>
        <button onclick={() => sitting.lay('briefing')}>Where things stand <kbd>H</kbd></button>
      </li>
      <li><button onclick={() => lookBack(sitting)}>Go to a past turn <kbd>G</kbd></button></li>
      <li><button onclick={() => sitting.lay('lines')}>Lines of play <kbd>L</kbd></button></li>
      <li>
        <button onclick={() => (location.hash = backupsAddressOf(sitting.id, { playing: true }))}>
          <span>Backups <span class="aside">{backups.inWords}</span></span> <kbd>K</kbd>
        </button>
      </li>
      <li><button onclick={onkeys}>Keys <kbd>?</kbd></button></li>
      <li>
        <button onclick={() => sitting.lay('leaving')}>Leave a note, and finish for today</button>
      </li>
    </ul>
  </div>
</div>

<style>
  .opener {
    position: relative;
    gap: 4px;
    padding-inline: 10px 7px;
  }

  /* A scenario may give a side a name of any length. */
  .role {
    overflow: hidden;
    max-width: 14em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [popover] {
    inset: 50px auto auto 16px;
    width: 330px;
    margin: 0;
    padding: 14px;
    color: var(--ink);
    box-shadow: 0 12px 36px rgb(0 0 0 / 28%);
  }

  /* It is inside the masthead, and takes none of its colours. */
  [popover] .roles .button:not(.primary) {
    border-color: var(--edge);
    background: var(--card);
  }

  [popover] .roles .button:not(.primary):is(:hover, [aria-pressed='true']):not(:disabled) {
    border-color: var(--own);
    background: var(--well);
  }

  [popover] .roles .button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--own);
    font-weight: 600;
  }

  .roles {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 6px;
  }

  ul {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  li button {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    width: 100%;
    padding: 7px 8px;
    border: 0;
    border-radius: 4px;
    background: none;
    cursor: pointer;
  }

  li button:hover {
    background: var(--well);
  }

  kbd {
    color: var(--muted);
  }
</style>
