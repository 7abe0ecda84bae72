<script lang="ts">
  import type { FinishedOperation } from '../../electron/api/types.ts';
  import { revealAddressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { clock, day, particulars } from '../words.ts';
  import { ENDINGS, spell, tallyOf } from './wording.ts';

  const { finished }: { finished: FinishedOperation[] } = $props();

  const RESULTS = { won: 'Won an action', lost: 'Lost an action', drawn: 'Fought to no result' };

  const sitting = getSitting();
</script>

{#each finished as operation (operation.id)}
  {const { id, name, commander, began, ended, ending, battles, shipsLost } = $derived(operation)}
  <article class="card stack" aria-label={name}>
    <div class="head">
      <div>
        <h3 class="heading">{name}</h3>
        <p class="aside">{particulars(operation.forces.join(', '), commander)}</p>
      </div>
      {#if ending !== 'called off'}
        <a class="button small" href={revealAddressOf(sitting.id, id)}>
          The reveal: see what really happened
        </a>
      {/if}
    </div>
    <p>
      <strong class={[ending === 'lost' && 'warning']}>{ENDINGS[ending]}</strong>
      on {day(ended)} at {clock(ended)}{#if ending !== 'called off'}, after {spell(ended - began)}.
        <span class="aside">{tallyOf(operation, sitting.desk.view.words)}</span>{/if}
    </p>
    {#each battles as { battleId, whereabouts, result } (battleId)}
      <p>
        {RESULTS[result]}
        {whereabouts}.
        <button class="link" onclick={() => sitting.showBattle(battleId)}>Report and replay</button>
      </p>
    {/each}
    {#if shipsLost.length > 0}
      <p class="warning">Lost: <span class="ship">{shipsLost.join(', ')}</span></p>
    {/if}
    <details class="fold">
      <summary><span class="aside">Its orders</span></summary>
      <p class="prose">{operation.orders}</p>
      {#if operation.aim}<p class="aside">Aim: {operation.aim}</p>{/if}
    </details>
  </article>
{:else}
  <p class="prose">
    None lately. When an operation’s ships are home or lost it comes here, and you can see what the
    enemy was really doing.
  </p>
{/each}

<style>
  article {
    gap: 3px;
    overflow-wrap: anywhere;
  }

  .head {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 12px;
  }

  strong {
    font-size: inherit;
    font-weight: 600;
  }

  details .prose {
    white-space: pre-wrap;
  }
</style>
