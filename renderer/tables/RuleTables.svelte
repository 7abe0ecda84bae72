<!-- @component A rule's tables, under its words. The one that was rolled on lies open. -->
<script lang="ts">
  import type { ShownTable } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import OriginMark from './OriginMark.svelte';
  import { placeAddressOf } from './place.ts';
  import TableView from './TableView.svelte';
  import { wanted } from './wanted.svelte.ts';

  const { ruleId }: { ruleId: string } = $props();

  const sitting = getSitting();
  let all = $state.raw<ShownTable[]>([]);

  /** Some rules roll on another's table. */
  const rolled = $derived.by(() => {
    const title = wanted.roll;
    const named = all.filter((table) => title?.startsWith(table.title));
    const own = named.filter(({ rule }) => rule === ruleId);
    return (own.length > 0 ? own : named).sort((a, b) => b.title.length - a.title.length)[0];
  });
  const tables = $derived(all.filter((table) => table.rule === ruleId || table === rolled));

  $effect(() => {
    void sitting
      .attempt(call('ruleBook', { id: sitting.id }))
      .then((book) => (all = book?.tables ?? []));
  });

  function leave(): void {
    Object.assign(sitting, { ruleId: null, battleId: null, sheet: null });
  }
</script>

{#if tables.some(({ own }) => own)}
  <p class="card next">You play your own version of this rule. Its words describe the original.</p>
{/if}
<div>
  {#each tables as table (table.id)}
    <details class="fold" open={table === rolled || tables.length === 1}>
      <summary>
        <span>
          <span class="heading">{table.title}</span>
          {#if table.own}<OriginMark origin="own" />{/if}
        </span>
      </summary>
      <div class="stack"><TableView {table} /></div>
    </details>
  {/each}
</div>
<a
  class="button"
  href={placeAddressOf(sitting.id, rolled?.rule ?? ruleId, rolled?.id)}
  onclick={leave}
>
  Open it in the rule book
</a>

<style>
  details .stack {
    margin-bottom: 10px;
  }

  a {
    justify-self: start;
  }
</style>
