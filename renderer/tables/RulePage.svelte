<script lang="ts">
  import type { Rule, RuleSet } from '../../electron/api/types.ts';
  import { getBook } from './book.svelte.ts';
  import Clauses from './Clauses.svelte';
  import OptionSwitch from './OptionSwitch.svelte';
  import OriginMark from './OriginMark.svelte';
  import TableCard from './TableCard.svelte';

  const { set, rule, sought }: { set: RuleSet; rule: Rule; sought: string | null } = $props();

  const book = getBook();
  const tables = $derived(book.tablesOf(rule.id));
  const place = $derived(set.rules.indexOf(rule));
  const [before, after] = $derived([set.rules[place - 1], set.rules[place + 1]]);
  const isOver = $derived(
    book.sitting.desk.view.room && book.sitting.desk.view.battles.length === 0,
  );
</script>

{#if tables.some(({ own }) => own)}
  <p class="card next">
    You play your own version of this rule. Its words describe the original, and the tables below
    them are the ones in force.
  </p>
{/if}
<Clauses {rule} />
{#each rule.options as option (option.name)}
  <div class="option"><OriginMark origin="option" /><OptionSwitch {option} /></div>
{/each}
{#if set.ofBattle && tables.length > 0 && (isOver || book.contents?.battleBegun)}
  <p class="aside">
    A battle keeps the tables that it began with. A change here holds for the next one{book.sitting
      .desk.view.room
      ? ', when you fight this again'
      : ''}.
  </p>
{/if}
{#each tables as table (table.id)}<TableCard {table} sought={table.id === sought} />{/each}
<nav aria-label="Neighbouring rules">
  {#if before}<a class="link" href={book.address(before.id)}>← {before.id} {before.title}</a>{/if}
  {#if after}<a class="link after" href={book.address(after.id)}>{after.id} {after.title} →</a>{/if}
</nav>

<style>
  .option {
    display: grid;
    grid-template-columns: 78px minmax(0, 1fr);
    align-items: center;
    gap: 12px;
  }

  nav {
    display: flex;
    margin-top: 6px;
  }

  .after {
    margin-left: auto;
  }
</style>
