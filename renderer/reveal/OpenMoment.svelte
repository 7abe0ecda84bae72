<!-- @component A moment in full, and the thread that led to it, step by step and die by die. -->
<script lang="ts">
  import type { KeyedMoment } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import Dice from '../log/Dice.svelte';
  import ProseText from '../log/ProseText.svelte';
  import { clock, when } from '../words.ts';
  import { getProjector } from './projector.svelte.ts';

  const { moment }: { moment: KeyedMoment } = $props();

  const sitting = getSitting();
  const projector = getProjector();
</script>

<div class="stack">
  <p class="prose"><ProseText prose={moment.prose} /></p>
  {#if moment.battleId !== null}
    {const battleId = $derived(moment.battleId)}
    <div>
      <button
        class="button primary"
        aria-keyshortcuts="B"
        onclick={() => sitting.showBattle(battleId)}
      >
        Replay the battle <kbd>B</kbd>
      </button>
    </div>
  {/if}
  {#if moment.thread.length > 0}
    <h3 class="eyebrow">How it came about</h3>
    <ol>
      {#each moment.thread as step, index (index)}
        <li>
          <button
            class="pin"
            aria-label="Step {index + 1}: show the chart at {clock(step.at)}"
            title="Show the chart at {clock(step.at)}"
            onclick={() => projector.follow(step)}
          >
            {index + 1}
          </button>
          <div>
            <p class="prose">
              <time class="aside">{when(step.at, moment.at)}</time>
              <ProseText prose={step.prose} />
            </p>
            {#if step.dice.length > 0}
              <details class="fold">
                <summary aria-label="The dice of step {index + 1}">
                  <span class="row">
                    {#each step.dice.flatMap(({ faces }) => faces?.map(String) ?? ['?']) as face, die (die)}
                      <span class="die">{face}</span>
                    {/each}
                    <span class="aside">the dice</span>
                  </span>
                </summary>
                <Dice rolls={step.dice} />
              </details>
            {/if}
          </div>
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .stack {
    padding: 2px 10px 10px;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    gap: 8px;
    padding-bottom: 8px;
  }

  li:not(:last-child)::before {
    position: absolute;
    inset: 24px auto 0 11px;
    width: 2px;
    background: var(--brass);
    content: '';
  }

  li .prose {
    font-size: 15.5px;
  }

  time {
    margin-right: 3px;
    font-family: var(--sans);
  }

  .pin {
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: var(--brass);
    color: #1b1608;
    font: 600 12px var(--sans);
    cursor: pointer;
  }

  .row {
    gap: 3px;
  }

  .row .aside {
    margin-left: 3px;
  }
</style>
