<script lang="ts">
  import RulesPicker from '../battle/contact/RulesPicker.svelte';
  import { getBook } from './book.svelte.ts';
  import OptionSwitch from './OptionSwitch.svelte';

  const book = getBook();
  const { sitting } = book;
  const underSail = $derived(!sitting.desk.view.has.engines);
  const sets = $derived(
    book.shownSets.filter(({ rules }) => rules.some(({ options }) => options.length > 0)),
  );
</script>

<p class="prose">
  {book.hindrance ?? 'A change applies to both sides from now on, and the log notes it.'}
  {sets.length === 0 ? 'Bring back a hidden rule set to see its options.' : ''}
</p>
{#each sets as set (set.id)}
  <section class="card" aria-label={set.title}>
    <h3 class="heading">{set.title}</h3>
    {#each set.rules as { id, title, options } (id)}
      {#each options as option (option.name)}
        <div class="option">
          <OptionSwitch {option} />
          <a class="link" href={book.address(id)}>{id} {title}</a>
        </div>
        {#if option.name === 'resultsAtOnce' && !sitting.desk.view.room}
          <div class="under">
            <RulesPicker
              choice={sitting.desk.view.favoured ?? (underSail ? null : { rules: 'steam' })}
              onsuit={underSail ? () => sitting.order({ kind: 'battle rules' }) : undefined}
              label="Battles taken at once are fought under"
              disabled={book.hindrance !== null}
              onchange={(choice) => sitting.order({ kind: 'battle rules', ...choice })}
            />
          </div>
        {/if}
      {/each}
    {/each}
  </section>
{/each}

<style>
  section {
    padding: 12px 16px;
  }

  .under {
    padding-left: 41px;
  }

  .option {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    margin-top: 4px;
  }
</style>
