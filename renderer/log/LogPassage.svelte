<script lang="ts">
  import type { LogLine } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RichText from '../diary/RichText.svelte';
  import { clock } from '../words.ts';
  import Dice from './Dice.svelte';
  import NoteText from './NoteText.svelte';
  import ProseText from './ProseText.svelte';
  import Speaker from './Speaker.svelte';

  const { passage, open }: { passage: LogLine; open: boolean } = $props();

  const sitting = getSitting();
  const { view, revision } = $derived(sitting.desk);
  /** What he has opened or shut holds until his next move. */
  let chosen = $state.raw<{ revision: string; showing: boolean } | null>(null);
  const showing = $derived(chosen?.revision === revision ? chosen.showing : open);
</script>

{#if passage.kind === 'note' ? !sitting.scribe.inHand.has(passage.note.id) : !passage.hidden}
  <div class="passage">
    <span class="aside time">{passage.kind === 'quiet' ? '' : clock(passage.at)}</span>
    {#if passage.kind === 'note'}
      {#key revision}<NoteText note={passage.note} writing={passage.writing} />{/key}
    {:else}
      {const battleId = $derived(passage.battleId)}
      <div>
        {#if passage.rewritten}<div class="prose">
            <RichText text={passage.rewritten.text} />
          </div>{/if}
        <p class={['prose', passage.kind, { ruling: passage.ruling }]}>
          {#if view.role.umpire}<Speaker side={passage.side} />{/if}
          {#if !passage.rewritten}<ProseText
              prose={passage.prose}
              upright={passage.kind === 'quiet'}
            />{/if}
          {#if passage.dice.length > 0}
            <button
              class="link"
              aria-expanded={showing}
              onclick={() => (chosen = { revision, showing: !showing })}
            >
              {showing ? 'Hide' : 'Show'} dice
            </button>
          {/if}
          {#if battleId}
            <button class="link" onclick={() => sitting.showBattle(battleId)}>
              Report and replay
            </button>
          {/if}
        </p>
        {#if showing && passage.dice.length > 0}{#key revision}<Dice
              rolls={passage.dice}
              addressOf={(place: number) => ({ leafId: passage.id, place })}
            />{/key}{/if}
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

  .quiet {
    color: var(--muted);
    font-style: italic;
  }
</style>
