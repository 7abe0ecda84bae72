<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import type { Sharing } from './sharing.svelte.ts';
  import { isSame, stretchesOf, UNPOSTED } from './stretches.ts';

  const { sharing }: { sharing: Sharing } = $props();
  const sitting = getSitting();
  const { choices, offer, format, preview } = $derived(sharing);
  const present = $derived(sitting.desk.view.turn);
  const named = $derived(stretchesOf(sharing.contents));
  const chosen = $derived(named.findIndex(({ stretch }) => isSame(stretch, choices.stretch)));
  const turns = $derived(preview?.turns ?? { from: 1, to: present });

  function setTurn(end: 'from' | 'to', field: HTMLInputElement): void {
    if (!field.reportValidity()) return;
    const turn = field.valueAsNumber;
    const crosses = end === 'from' ? turn > turns.to : turn < turns.from;
    sharing.moveEnd(crosses ? { from: { turn }, to: { turn } } : { [end]: { turn } });
  }

  /** One view's entries are not another's, so the same turns are taken. */
  function setViewer(viewer: string): void {
    const isGeneral = chosen >= 0 && typeof choices.stretch.from === 'string';
    const stretch = {
      from: turns.from === 0 ? ('beginning' as const) : { turn: turns.from },
      to: { turn: Math.max(1, turns.to) },
    };
    void sharing.choose(isGeneral ? { viewer } : { viewer, stretch });
  }
</script>

<div class="stack choices">
  <label class="labelled">
    Entries
    <select
      class="field"
      value={chosen}
      onchange={({ currentTarget }) =>
        sharing.choose({ stretch: named[Number(currentTarget.value)]?.stretch ?? UNPOSTED })}
    >
      {#each named as { name }, index (index)}<option value={index}>{name}</option>{/each}
      {#if chosen < 0}<option value={-1}>Those that you have chosen</option>{/if}
    </select>
  </label>
  <div class="pair">
    {#each ['from', 'to'] as const as end (end)}
      <label class="labelled">
        {end === 'from' ? 'From turn' : 'To turn'}
        <input
          class="field"
          type="number"
          required
          min="1"
          max={Math.max(present, turns.to)}
          placeholder="Before the first"
          value={turns[end] || null}
          onchange={({ currentTarget }) => setTurn(end, currentTarget)}
        />
      </label>
    {/each}
  </div>

  <fieldset>
    <legend>Format</legend>
    <div class="pair formats">
      {#each offer.formats as { id, name } (id)}
        <label class="format">
          <input
            type="radio"
            name="format"
            checked={id === choices.format}
            onchange={() => sharing.choose({ format: id })}
          />
          {name}
        </label>
      {/each}
    </div>
  </fieldset>

  <label class="labelled">
    Whose view
    <select
      class="field"
      value={choices.viewer}
      disabled={offer.sealed}
      onchange={({ currentTarget }) => setViewer(currentTarget.value)}
    >
      {#each offer.viewers as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if offer.sealed}
    <p class="aside">The enemy’s log is sealed until the verdict.</p>
  {:else if choices.viewer === 'umpire' && !sitting.desk.view.finished}
    <p class="warning">This tells every secret of a game that is still going on.</p>
  {/if}

  {#each [['dice', 'With the dice'], ['pictures', 'With charts and photographs']] as const as [extra, label] (extra)}
    <label class={['row', { moot: !format.takes[extra] }]}>
      <input
        type="checkbox"
        checked={choices[extra] && format.takes[extra]}
        disabled={!format.takes[extra]}
        onchange={({ currentTarget }) => sharing.choose({ [extra]: currentTarget.checked })}
      />
      {label}
    </label>
  {/each}
</div>

<style>
  .choices {
    grid-area: choices;
    gap: 10px;
    overflow-y: auto;
    margin: -4px;
    padding: 4px;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .field {
    width: 100%;
    height: 31px;
  }

  .formats {
    gap: 4px;
  }

  .format {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 4px 6px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--card);
    font-size: 12px;
    white-space: nowrap;
    cursor: pointer;
  }

  .format input {
    margin: 0;
  }

  .format:has(:checked) {
    border-color: var(--own);
    box-shadow: inset 0 0 0 1px var(--own);
  }

  .moot {
    color: var(--muted);
  }
</style>
