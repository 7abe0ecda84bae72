<script lang="ts">
  import { getBook } from './book.svelte.ts';
  import OptionSwitch from './OptionSwitch.svelte';

  const book = getBook();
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
      {/each}
    {/each}
  </section>
{/each}

<style>
  section {
    padding: 12px 16px;
  }

  .option {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    margin-top: 4px;
  }
</style>
