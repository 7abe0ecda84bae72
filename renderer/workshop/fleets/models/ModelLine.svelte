<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Model } from '../../../../electron/api/types.ts';
  import Silhouette from '../../../fleet/Silhouette.svelte';
  import { capital, particulars } from '../../../words.ts';
  import type { Line } from './shelf.ts';

  interface Props {
    line: Line;
    lines: Line[];
    model: Model | undefined;
    /** The models that stand in for this class. */
    standIns: Model[];
    most: number;
    onchange: (change: Partial<Model>) => void;
  }

  const { line, lines, model, standIns, most, onchange }: Props = $props();

  const { className, known } = $derived(line);
  const { count = 0, standsFor = [] } = $derived(model ?? ({} as Partial<Model>));
  const others = $derived(
    lines.filter((each) => each.known && ![className, ...standsFor].includes(each.className)),
  );
  let naming = $state(false);
  let other = $state('');

  function recount({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    const within = Math.min(most, Math.max(0, Math.round(box.valueAsNumber || 0)));
    box.value = String(within);
    onchange({ count: within });
  }

  function name(event: SubmitEvent): void {
    event.preventDefault();
    if (other !== '') onchange({ standsFor: [...standsFor, other] });
    other = '';
  }
</script>

<div class={['line', { owned: count > 0 }]} role="group" aria-label={className}>
  <div class="plate">
    <Silhouette figures={known ? { ...known.shipClass, funnels: known.funnels } : undefined} />
  </div>
  <div>
    <p class="ship">{className}</p>
    <p class="aside">
      {known
        ? particulars(capital(known.shipClass.type), capital(known.shipClass.nation))
        : 'No fleet of yours has this class now'}
    </p>
  </div>
  <div class="count">
    <button
      class="button"
      aria-label="One fewer"
      tabindex="-1"
      disabled={count === 0}
      onclick={() => onchange({ count: count - 1 })}
    >
      <Minus size={13} aria-hidden="true" />
    </button>
    <input
      class="field"
      type="number"
      aria-label="Models of {className}"
      min="0"
      max={most}
      value={count}
      onchange={recount}
    />
    <button
      class="button"
      aria-label="One more"
      tabindex="-1"
      disabled={count >= most}
      onclick={() => onchange({ count: count + 1 })}
    >
      <Plus size={13} aria-hidden="true" />
    </button>
  </div>
  <div class="row">
    {#if standsFor.length > 0}<span class="aside">Stands in for</span>{/if}
    {#each standsFor as each (each)}
      <button
        class="button small"
        aria-label="{each}: no longer stand in"
        onclick={() => onchange({ standsFor: standsFor.filter((kept) => kept !== each) })}
      >
        {each}
        <X size={12} aria-hidden="true" />
      </button>
    {/each}
    {#if count > 0 && naming}
      <form class="row" onsubmit={name}>
        <select
          class="field"
          aria-label="{className} stands in for"
          bind:value={other}
          {@attach (select: HTMLElement) => select.focus()}
        >
          <option value="">Choose a class</option>
          {#each others as each (each.className)}<option value={each.className}>
              {each.className}
            </option>{/each}
        </select>
        <button class="button small">Add</button>
      </form>
    {:else if count > 0}
      <button class="link" onclick={() => (naming = true)}>
        {standsFor.length > 0 ? 'and…' : 'Let it stand in for…'}
      </button>
    {:else if standIns.length > 0}
      <span class="aside">
        Your {standIns.map((each) => each.className).join(' or ')} stands in
      </span>
    {/if}
  </div>
</div>

<style>
  .line {
    --tile: 112px;
    display: grid;
    grid-template-columns: 120px 210px auto minmax(0, 1fr);
    align-items: center;
    gap: 14px;
    min-height: 52px;
    padding: 4px 12px;
    border-bottom: 1px solid var(--line);
  }

  .owned {
    box-shadow: inset 3px 0 0 var(--own);
  }

  .plate {
    color: var(--edge);
    opacity: 0.6;
  }

  .owned .plate {
    color: var(--own);
    opacity: 1;
  }

  .ship {
    font-size: 17px;
    overflow-wrap: anywhere;
  }

  .count {
    display: flex;
    gap: 3px;
  }

  .count .button {
    padding: 4px 7px;
    border-color: var(--line);
  }

  input {
    width: 46px;
    padding: 3px;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  .owned input {
    font-weight: 600;
  }

  select {
    max-width: 170px;
    padding-block: 2px;
  }

  .link {
    min-height: 24px;
  }
</style>
