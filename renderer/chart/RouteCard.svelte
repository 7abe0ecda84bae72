<!-- @component The order that is being drawn up: its purpose, its terms and its reckoning. -->
<script lang="ts">
  import type { ForceView } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { capital, particulars, percent, when } from '../words.ts';
  import { isUndrawn, type Draft } from './draft.ts';
  import CoalWarning from './forces/CoalWarning.svelte';
  import Speed from './forces/Speed.svelte';
  import { setsItsOwnPace } from './orders/hours.ts';
  import { outlookOf } from './orders/outlook.ts';
  import PurposeChoice from './orders/PurposeChoice.svelte';
  import Terms from './orders/Terms.svelte';
  import { placesOf, readPlaces, squareAt } from './places.ts';
  import { getPlotter } from './plotter.svelte.ts';
  import { PURPOSES } from './purposes.ts';
  import Prospects from './wind/Prospects.svelte';
  import { daysInWords, roughly } from './wind/wording.ts';

  const { draft, force }: { draft: Draft; force: ForceView } = $props();

  const sitting = getSitting();
  const plotter = getPlotter();
  const { view } = $derived(sitting.desk);
  const { reckoning, problem } = $derived(plotter);
  const leavesTheGate = $derived(
    sitting.desk.reckonings[force.id]?.goal === view.gate.name &&
      reckoning !== null &&
      reckoning.goal !== view.gate.name,
  );
  const patrols = $derived(draft.purpose === 'patrol');
  const isDrawn = $derived(PURPOSES[draft.purpose].hint !== null);
  const minedSquare = $derived(
    reckoning?.mines ? squareAt(sitting.drawing, reckoning.mines) : null,
  );

  let typed = $state('');
  let unknown = $state<string | null>(null);

  function addTyped(): boolean {
    const read = readPlaces(typed, placesOf(sitting.drawing, view));
    unknown = typeof read === 'string' ? read : null;
    if (typeof read === 'string') return false;
    for (const { position } of read) plotter.add(position);
    typed = '';
    return true;
  }

  function type(event: KeyboardEvent): void {
    if (event.key === 'Escape') plotter.drop();
    else if (event.key === 'Enter' && typed.trim() === '') void plotter.giveOrder();
    else if (event.key === 'Enter') addTyped();
    else if (event.key === 'Backspace' && typed === '' && !event.repeat) plotter.removeLast();
  }

  /** A radio button, a tick or a list has no use of its own for Enter. */
  function finishFromControl(event: KeyboardEvent): void {
    const { key, target } = event;
    const isChoice =
      target instanceof Element && target.matches('select, [type=radio], [type=checkbox]');
    if (!isChoice || (key !== 'Enter' && key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape') plotter.drop();
    else if (!plotter.isBlank) void plotter.giveOrder();
  }
</script>

<h2 class="eyebrow">New orders</h2>
<div class="card next stack" data-testid="route" onkeydowncapture={finishFromControl}>
  <h3 class="heading">{force.name}{reckoning && !patrols ? `, to ${reckoning.goal}` : ''}</h3>
  {#if force.pool === null}<PurposeChoice {draft} {force} />{/if}
  {#if force.pool === null}<Terms {draft} {force} />{/if}
  {#if !draft.rerouted || !setsItsOwnPace(draft.purpose)}<Speed {force} />{/if}
  {#if reckoning}
    <dl>
      <div>
        <dt>Distance</dt>
        <dd>{reckoning.nm} nm</dd>
      </div>
      <div>
        <dt>{patrols ? 'Once round by' : reckoning.sailing ? 'Arrives about' : 'Arrives'}</dt>
        <dd>
          {when(
            reckoning.sailing ? roughly(reckoning.arrives, view.now) : reckoning.arrives,
            view.now,
          )}
        </dd>
      </div>
      <div>
        <dt>{capital(view.words.fuel)} left</dt>
        <dd>
          {reckoning.sailing ? daysInWords(reckoning.sailing.storesDays) : `${reckoning.coalPct}%`}
        </dd>
      </div>
    </dl>
    {#if reckoning.sailing}<Prospects {reckoning} sailing={reckoning.sailing} />{/if}
    {#each outlookOf(view, force, draft, reckoning, minedSquare) as { text, warns } (text)}
      <p class={[warns && 'warning']}>{text}</p>
    {/each}
    <CoalWarning {reckoning} />
  {/if}
  {#if leavesTheGate}
    <p class="warning">
      This takes the place of the route to {view.gate.name}, and stops short of it.
    </p>
  {/if}
  {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
  {#if reckoning && reckoning.squares.length > 0}
    <p class="aside">Chance of meeting a vessel, by the forecast</p>
    <ol class="row odds">
      {#each reckoning.squares as { square, chance, at, waters }, index (index)}
        <li
          title={particulars(
            when(at, view.now),
            `${waters.zone} square`,
            waters.dark && 'dark',
            waters.thick && 'fog or heavy rain',
          )}
        >
          {square} <strong>{percent(chance)}</strong>
        </li>
      {/each}
    </ol>
  {:else if reckoning && patrols}
    <p class="aside">Routine duty checks for vessels once a day.</p>
  {/if}
  {#if isDrawn}
    <div class="typing">
      <input
        class="field"
        aria-label="Add waypoints by name"
        aria-keyshortcuts="R"
        placeholder="Or type: F5 E3 Hull"
        bind:value={typed}
        onkeydown={type}
      />
      <button
        class="link"
        aria-keyshortcuts="Backspace"
        disabled={isUndrawn(draft)}
        onclick={() => plotter.removeLast()}
      >
        Remove the last
      </button>
    </div>
  {/if}
  {#if unknown}<p class="warning" role="alert">
      There is no square or port called “{unknown}”.
    </p>{/if}
  <div class="row finish">
    <button
      class="button primary"
      aria-keyshortcuts="Enter"
      disabled={problem !== null || (plotter.isBlank && typed === '')}
      onclick={() => addTyped() && plotter.giveOrder()}
    >
      Give the order <kbd>Enter</kbd>
    </button>
    <button class="button" aria-keyshortcuts="Escape" onclick={() => plotter.drop()}>
      Cancel <kbd>Esc</kbd>
    </button>
  </div>
  <p class="aside">Running the clock gives the order too.</p>
</div>

<style>
  dl {
    display: flex;
    justify-content: space-between;
    margin: 0;
  }

  dt {
    color: var(--muted);
    font-size: 12px;
  }

  dd {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
  }

  .odds {
    gap: 3px;
    margin-top: -4px;
  }

  .odds li {
    padding: 1px 5px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--card);
    font-size: 11px;
  }

  /* On a short screen the card scrolls, and the order stays in reach. */
  .finish {
    position: sticky;
    bottom: -14px;
    margin: -4px 0;
    padding: 4px 0;
    background: var(--brass-wash);
  }

  .typing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }
</style>
