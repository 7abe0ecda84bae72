<script lang="ts">
  import type { Passage } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { clock } from '../words.ts';
  import Dice from './Dice.svelte';
  import NoteText from './NoteText.svelte';
  import ProseText from './ProseText.svelte';

  const { passage, open }: { passage: Passage; open: boolean } = $props();

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  let showing = $derived(open);

  function speakerOf(side: string | null): string {
    if (side === null) return 'Umpire';
    return side === view.side.id ? view.side.name : view.enemyName;
  }
</script>

{#if passage.kind !== 'note' || passage.note.id !== sitting.writingId}
  <div class="passage">
    <span class="aside time">{passage.kind === 'quiet' ? '' : clock(passage.at)}</span>
    {#if passage.kind === 'note'}
      <NoteText note={passage.note} />
    {:else}
      {const battleId = $derived(passage.battleId)}
      <div>
        <p class={['prose', passage.kind]}>
          {#if view.role.umpire}
            <span class={['speaker', passage.side !== view.side.id && 'other']}>
              {speakerOf(passage.side)}
            </span>
          {/if}
          <ProseText prose={passage.prose} upright={passage.kind === 'quiet'} />
          {#if passage.dice.length > 0}
            <button class="link" aria-expanded={showing} onclick={() => (showing = !showing)}>
              {showing ? 'Hide' : 'Show'} dice
            </button>
          {/if}
          {#if battleId}
            <button class="link" onclick={() => sitting.showBattle(battleId)}>
              Report and replay
            </button>
          {/if}
        </p>
        {#if showing && passage.dice.length > 0}<Dice rolls={passage.dice} />{/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .passage {
    display: grid;
    grid-template-columns: 40px minmax(0, 1fr);
    align-items: baseline;
  }

  .time {
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }

  p {
    overflow-wrap: anywhere;
  }

  .speaker {
    color: var(--own);
    font: 600 10px var(--sans);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .other {
    color: var(--enemy);
  }

  .quiet {
    color: var(--muted);
    font-style: italic;
  }
</style>
