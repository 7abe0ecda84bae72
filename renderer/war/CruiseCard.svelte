<script lang="ts">
  import type { CruiseConduct, CruiseView } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import Meter from '../chart/forces/Meter.svelte';
  import { particulars, percent, shortDay } from '../words.ts';
  import { CONDUCTS, tons } from './wording.ts';

  const { cruise }: { cruise: CruiseView } = $props();

  const sitting = getSitting();
  const { war, options } = $derived(sitting.desk.view);
  const { mayHunt, open } = $derived(war.atlantic);
  const conducts = $derived<CruiseConduct[]>(
    mayHunt ? ['hunt', 'bold', 'wary'] : ['bold', 'wary', 'lie low'],
  );
  const cruiseId = $derived(cruise.id);
</script>

<li class="stack">
  <p>
    <b>{cruise.name}</b>
    <span class="aside">
      {particulars(
        `Out since ${shortDay(cruise.since)}`,
        cruise.takenT > 0 && `${tons(cruise.takenT)} taken`,
      )}
    </span>
  </p>
  <ul>
    {#each cruise.ships as { id, name, coalPct, hullDamage } (id)}
      <li class="hull">
        <span class="ship">{name === cruise.name ? '' : name}</span>
        <span class="warning">{hullDamage > 0 ? `Hull ${percent(hullDamage)} gone` : ''}</span>
        {#if !mayHunt && !options.noCoal}<span class="aside" aria-hidden="true">Coal</span><Meter
            pct={coalPct}
            what="Coal"
          />{/if}
      </li>
    {/each}
  </ul>
  {#if cruise.due !== null}
    <p>Homeward bound, and due on the chart on {shortDay(cruise.due)}.</p>
  {:else if open}
    <div class="row" role="group" aria-label="Orders for {cruise.name}">
      {#each conducts as conduct (conduct)}
        <button
          class="button small"
          aria-pressed={conduct === cruise.conduct}
          title={CONDUCTS[conduct].effect}
          disabled={!sitting.free}
          onclick={() =>
            conduct !== cruise.conduct && sitting.order({ kind: 'cruise', cruiseId, conduct })}
        >
          {CONDUCTS[conduct].label}
        </button>
      {/each}
      <button
        class="button small home"
        disabled={!sitting.free}
        onclick={() => sitting.order({ kind: 'come home', cruiseId })}
      >
        Call home
      </button>
    </div>
    <p class="aside">{CONDUCTS[cruise.conduct].effect}</p>
  {/if}
</li>

<style>
  li.stack {
    gap: 5px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  .hull {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 10px;
  }

  .home {
    margin-left: auto;
  }
</style>
