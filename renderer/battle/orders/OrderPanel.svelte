<!-- @component Every order that may be given now. It is drawn from the panel alone. -->
<script lang="ts">
  import type { Panel } from '../../../electron/api/types.ts';
  import RuleLink from '../../tables/RuleLink.svelte';
  import { getTable } from '../table.svelte.ts';
  import { nameOf } from '../wording.ts';
  import ControlField from './ControlField.svelte';
  import CourseDial from './CourseDial.svelte';
  import { getOrders } from './orders.svelte.ts';
  import { releaseAfterMouse } from './release.ts';
  import UnitPicker from './UnitPicker.svelte';

  const { panel }: { panel: Panel } = $props();

  const table = getTable();
  const orders = getOrders();
  const { unit, layout } = $derived(orders);
  const ships = $derived(
    (unit?.ships ?? [])
      .map((each) => ({ ...each, controls: orders.inPanel(each.controls) }))
      .filter(({ controls }) => controls.length > 0),
  );
  const ship = $derived(ships.find((each) => each.ship === table.chosen) ?? ships[0]);
  const hinted = $derived(
    unit?.controls.filter((control) => control.hint && !layout?.rarer.includes(control)) ?? [],
  );
  const more = $derived(
    [panel.controls, ships, layout?.rarer ?? [], hinted].some(({ length }) => length > 0),
  );

  /** Unless it was opened at one of its orders, which is then in view already. */
  function reveal(fold: HTMLElement): void {
    if (!fold.querySelector(':is(select, input):focus')) fold.scrollIntoView();
  }
</script>

<section class="card stack" aria-label="Orders">
  {#if unit && layout}
    {const { captain, helm, pace, aim, inView } = $derived(layout)}
    <UnitPicker units={panel.units} {unit} />
    <div class={{ conning: helm }}>
      {#if helm}<CourseDial control={helm} />{/if}
      <div class="stack">
        {#if helm}<ControlField control={helm} keys={['A', 'D']} />{/if}
        {#if pace}<ControlField control={pace} keys={['S', 'W']} />{/if}
        {#if table.rules.Prospect}<table.rules.Prospect />{/if}
      </div>
    </div>
    <div class="in-view">
      {#each inView as control (control.id)}
        <div class={control.kind}>
          <ControlField {control} keys={control === aim ? ['T'] : orders.keysOf(control)} />
        </div>
      {/each}
      {#if captain}<div class="switch"><ControlField control={captain} keys={['L']} /></div>{/if}
    </div>
  {:else}
    <p class="aside">You have no ship to give orders to. Play on, and see it out.</p>
  {/if}
  {#if more}
    <details class="fold" ontoggle={({ currentTarget }) => reveal(currentTarget)}>
      <summary aria-keyshortcuts="M"><span>More orders <kbd class="aside">M</kbd></span></summary>
      <div class="stack" data-testid="more-orders">
        {#each panel.controls as control (control.id)}<ControlField {control} explained />{/each}
        {#each layout?.rarer ?? [] as control (control.id)}<ControlField
            {control}
            keys={orders.keysOf(control)}
            explained
          />{/each}
        {#if ship}
          <label class="one">
            <span class="eyebrow">For one ship</span>
            <select
              class="field"
              bind:value={() => ship.ship, (place) => orders.choose(place)}
              {@attach releaseAfterMouse}
            >
              {#each ships as each (each.ship)}
                <option value={each.ship}>{nameOf(table.replay, each.ship)}</option>
              {/each}
            </select>
          </label>
          {#each ship.controls as control (control.id)}<ControlField {control} explained />{/each}
        {/if}
        {#if hinted.length > 0}<h3 class="eyebrow one">About the orders above</h3>{/if}
        {#each hinted as { id, label, hint, rule } (id)}
          <p class="aside">
            <b>{label}.</b>
            {hint}
            {#if rule}<RuleLink {rule} />{/if}
          </p>
        {/each}
      </div>
    </details>
  {/if}
</section>

<style>
  section {
    position: relative;
    flex: 0 1 auto;
    gap: 5px;
    overflow-y: auto;
    margin-right: 10px;
    padding: 8px 10px 4px;
    border-left: 3px solid var(--own);
    scrollbar-width: thin;
  }

  .conning {
    display: grid;
    grid-template-columns: 92px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }

  .conning .stack {
    gap: 5px;
  }

  .in-view {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 10px;
  }

  .in-view > :not(.switch) {
    width: 100%;
  }

  details .stack {
    padding: 4px 0 6px;
  }

  .one {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    padding-top: 7px;
    border-top: 1px solid var(--line);
  }

  details p {
    font-size: 11px;
    line-height: 1.3;
  }

  select {
    padding: 3px 6px;
  }
</style>
