<!-- @component What one set of rules derives from a class. Any value can be overruled, and restored. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { GameValue } from '../../../../electron/api/types.ts';
  import FigureBox from './FigureBox.svelte';

  interface Props {
    title: string;
    values: GameValue[];
    /** The player's, by key. */
    own: Record<string, number>;
    onchange: (own: Record<string, number>, gesture?: string) => void;
  }

  const { title, values, own, onchange }: Props = $props();

  const groups = $derived([...new Set(values.map(({ group }) => group))]);
  const overruled = $derived(values.filter(({ key }) => key in own));

  /** Values that he gave to guns which she no longer has are dropped. */
  function overrule(changed: string, value: number | undefined, gesture?: string): void {
    const kept = values.flatMap(({ key }) => {
      const given = key === changed ? value : own[key];
      return given === undefined ? [] : [[key, given] as const];
    });
    onchange(Object.fromEntries(kept), gesture);
  }
</script>

<header>
  <h3 class="heading">In play, by the {title.toLowerCase()}</h3>
  {#if overruled.length > 0}
    <button class="button small" onclick={() => onchange({})}>Restore all</button>
  {/if}
</header>
<p class="aside">
  These follow her particulars. Type over any to overrule it: yours is then used in every battle and
  forecast, and is marked on her cards.
</p>
<div class="groups">
  {#each groups as group (group)}
    {const members = $derived(values.filter((each) => each.group === group))}
    <fieldset class={{ half: members.length <= 2 }}>
      <legend class="eyebrow">{group}</legend>
      <div class="values">
        {#each members as { key, label, derived, decimals, least, most } (key)}
          <div>
            <FigureBox
              {label}
              fullLabel="{group}: {label}"
              {decimals}
              value={own[key] ?? derived}
              otherwise={derived}
              limits={{ least, most }}
              mark={key in own && 'own'}
              onset={(value: number | undefined) =>
                overrule(key, value === derived ? undefined : value, key)}
            />
            {#if key in own}
              <button
                class="link"
                aria-label="{group}: {label} is yours. Restore {derived}"
                title="Restore what the rules give"
                onclick={() => overrule(key, undefined)}
              >
                Yours <RotateCcw size={11} aria-hidden="true" />
                {derived}
              </button>
            {/if}
          </div>
        {/each}
      </div>
    </fieldset>
  {/each}
</div>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 30px;
  }

  .groups {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  fieldset {
    --columns: 4;
    grid-column: span 2;
  }

  .half {
    --columns: 2;
    grid-column: span 1;
  }

  legend {
    width: 100%;
    margin-bottom: 2px;
    padding: 0;
    border-bottom: 1px solid var(--line);
  }

  .values {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 3px 8px;
  }

  .link {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
    font-size: 11px;
  }
</style>
