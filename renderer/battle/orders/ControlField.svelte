<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { Control } from '../../../electron/api/types.ts';
  import RuleLink from '../../tables/RuleLink.svelte';
  import { courseOf, namesShips } from './controls.ts';
  import { getOrders, HELM_STEP_DEG } from './orders.svelte.ts';
  import { releaseAfterMouse } from './release.ts';

  interface Props {
    control: Control;
    /** Its keys. Of two, the first is for less and the second for more. */
    keys?: string[];
    /** Its hint and its rule are written under it. */
    explained?: boolean;
  }

  const { control, keys = [], explained = false }: Props = $props();

  const id = $props.id();
  const orders = getOrders();
  const value = $derived(orders.valueOf(control));
  const picking = $derived(orders.pickingId === control.id);

  function comeForward(field: HTMLElement): void {
    if (orders.soughtId !== control.id) return;
    orders.soughtId = null;
    field.closest('details')?.toggleAttribute('open', true);
    field.querySelector<HTMLElement>('select, input')?.focus();
    field.scrollIntoView({ block: 'center' });
  }

  function give(chosen: Control['value']): void {
    orders.give({ control: control.id, value: chosen });
  }

  function step(way: number): void {
    if (control.kind === 'course') orders.steer(control, way * HELM_STEP_DEG);
    if (control.kind === 'amount') orders.step(control, way);
  }

  /** A figure beyond its limits is brought within them, and one that is unreadable is put back. */
  function giveTyped(field: HTMLInputElement): void {
    const typed = field.valueAsNumber;
    if (Number.isFinite(typed) && control.kind === 'course')
      give(courseOf(typed, orders.courseStepDeg));
    if (Number.isFinite(typed) && control.kind === 'amount') {
      give(Math.min(control.most, Math.max(control.least, typed)));
    }
    field.valueAsNumber = Math.round(Number(value));
  }
</script>

{#snippet keyed()}{#if keys.length > 0}<kbd class="aside">{keys.join(' ')}</kbd>{/if}{/snippet}

<div title={explained ? undefined : control.hint} {@attach comeForward}>
  {#if control.kind === 'switch'}
    <label class="switch">
      <input
        type="checkbox"
        aria-keyshortcuts={keys[0]}
        bind:checked={() => value === true, give}
      />
      {control.label}
      {@render keyed()}
    </label>
  {:else if control.kind === 'choice'}
    <div class="choice">
      <span><label for={id}>{control.label}</label> {@render keyed()}</span>
      <select {id} class="field" bind:value={() => value, give} {@attach releaseAfterMouse}>
        {#each control.options as option (option.value)}
          <option value={option.value}>{option.label}</option>
        {/each}
      </select>
      {#if namesShips(control)}
        <button
          class="button small"
          aria-label="{control.label}: pick a ship on the plan"
          title="Pick a ship on the plan"
          aria-pressed={picking}
          onclick={() => (orders.pickingId = picking ? null : control.id)}
        >
          <Crosshair size={14} aria-hidden="true" />
        </button>
      {/if}
    </div>
  {:else}
    {const course = $derived(control.kind === 'course')}
    <div class="figure">
      <span class="name">
        <label for={id}>{control.label}</label>
        <span class="aside">
          {control.kind === 'amount'
            ? `${control.least} to ${control.most} ${control.unit}`
            : 'degrees'}
        </span>
      </span>
      <button
        class="button small"
        aria-label="{control.label}: {course ? 'to port' : 'less'}"
        onclick={() => step(-1)}
      >
        {course ? 'Port' : '−'} <kbd>{keys[0]}</kbd>
      </button>
      <input
        {id}
        class="field"
        type="number"
        value={Math.round(Number(value))}
        onchange={({ currentTarget }) => giveTyped(currentTarget)}
        onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <button
        class="button small"
        aria-label="{control.label}: {course ? 'to starboard' : 'more'}"
        onclick={() => step(1)}
      >
        {course ? 'Stbd' : '+'} <kbd>{keys[1]}</kbd>
      </button>
    </div>
  {/if}
  {#if explained && (control.hint ?? control.rule)}
    <p class="aside hint">
      {control.hint}
      {#if control.rule}<RuleLink rule={control.rule} />{/if}
    </p>
  {/if}
</div>

<style>
  .switch,
  .choice {
    display: flex;
    align-items: center;
    gap: 5px;
    min-height: 24px;
  }

  .switch input {
    margin: 0 2px 0 0;
  }

  .choice > span {
    flex: 0 0 74px;
    line-height: 1.15;
  }

  .field {
    height: 26px;
    padding: 0 4px;
  }

  select {
    flex: 1;
    text-overflow: ellipsis;
  }

  .button {
    gap: 4px;
    height: 26px;
    padding: 0 5px;
  }

  .figure {
    display: grid;
    grid-template-columns: 1fr minmax(0, 1.1fr) 1fr;
    gap: 0 3px;
  }

  .name {
    display: flex;
    grid-column: 1 / -1;
    align-items: baseline;
    justify-content: space-between;
  }

  .figure input {
    font-weight: 600;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }

  kbd.aside,
  .name .aside,
  .hint {
    font-size: 11px;
  }

  .hint {
    margin-top: 2px;
    line-height: 1.3;
  }
</style>
