<script lang="ts" generics="Contents">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import { workshopAddressOf, type Bench } from '../address.ts';
  import UndoRedo from '../battle/UndoRedo.svelte';
  import { declaredAction, listenForKeys } from '../campaign/keystrokes.ts';
  import { messageOf } from '../client.ts';
  import NameBox from '../room/NameBox.svelte';
  import { giveAway } from './documents.ts';
  import type { Draft } from './draft.svelte.ts';

  interface Props {
    draft: Draft<Contents>;
    bench: Bench;
    title: string;
    /** Without this it is the only one of its kind, and is not renamed, copied or given away. */
    onretitle?: (title: string) => void;
    children?: Snippet;
  }

  const { draft, bench, title, onretitle, children }: Props = $props();

  let refusal = $state<string | null>(null);

  $effect(() => {
    const open = draft;
    return () => void open.flush();
  });
  $effect(() =>
    listenForKeys(({ key, commanded, shifted }) => {
      if (!commanded) return declaredAction(key);
      if (key === 'z' && !shifted) return () => draft.undo();
      return key === 'z' || key === 'y' ? () => draft.redo() : undefined;
    }),
  );

  function attempt(act: () => Promise<unknown>): void {
    refusal = null;
    act().catch((error: unknown) => (refusal = messageOf(error)));
  }

  async function give(): Promise<void> {
    await giveAway(draft.filing, (await draft.flush()) ? undefined : draft.contents);
  }

  async function keepAsCopy(): Promise<void> {
    location.hash = workshopAddressOf(bench, await draft.saveAsCopy());
  }
</script>

<div>
  <div class="bar">
    <a class="button" href={workshopAddressOf(bench)}>
      <ChevronLeft size={15} aria-hidden="true" /> Your {bench}
    </a>
    <h2>
      {#if onretitle}
        <NameBox label="The {draft.filing.noun}’s name" name={title} onrename={onretitle} />
      {:else}{title}{/if}
    </h2>
    <span class={draft.problem === null ? 'aside' : 'warning'} data-testid="saved">
      {#if draft.problem !== null}Not saved{:else if draft.saved}Saved{:else}Saving…{/if}
    </span>
    <UndoRedo
      canUndo={draft.canUndo}
      canRedo={draft.canRedo}
      onretrace={(way: 'undo' | 'redo') => draft[way]()}
    />
    {#if onretitle}
      <button class="button" onclick={() => attempt(give)}>
        <Download size={15} aria-hidden="true" /> Save to give away
      </button>
    {/if}
    {@render children?.()}
  </div>
  {#if draft.problem !== null}
    <div class="card problem row" role="alert">
      <p>
        <strong>Your last changes are not saved.</strong>
        {draft.problem} They are still here, and Dogger keeps trying.
      </p>
      {#if onretitle}
        <button class="button small" onclick={() => attempt(keepAsCopy)}>
          Keep them in a copy
        </button>
      {/if}
      <button class="button small" onclick={() => attempt(give)}>Save them elsewhere</button>
    </div>
  {/if}
  {#if refusal}
    <div class="card problem row" role="alert">
      <p>{refusal}</p>
      <button class="button small" onclick={() => (refusal = null)}>Dismiss</button>
    </div>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 7px 16px;
    border-bottom: 1px solid var(--line);
  }

  .bar > :global(.button) {
    height: 32px;
  }

  h2 {
    flex: 1;
    font: 600 22px/1.2 var(--serif);
  }

  .problem {
    margin: 8px 16px 0;
  }

  .problem p {
    flex: 1;
  }
</style>
