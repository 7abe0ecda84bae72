<!-- @component What a file of house rules would change, before it does. -->
<script lang="ts">
  import { call, messageOf } from '../../client.ts';
  import { getBook } from '../book.svelte.ts';
  import ChangeList from './ChangeList.svelte';

  const { name, onclose }: { name: string; onclose: () => void } = $props();

  const book = getBook();
  const { sitting } = book;
  let afresh = $state(false);
  const preview = $derived(
    sitting.desk.revision ? call('previewHouseRules', { id: sitting.id, name, afresh }) : null,
  );

  async function adopt(title: string): Promise<void> {
    if (!(await sitting.move((base) => call('adoptHouseRules', { ...base, name, afresh })))) return;
    onclose();
    const remedy = { label: 'Undo', act: (): void => void sitting.play('undo') };
    sitting.notice = { text: `You play by “${title}” from now on.`, remedy };
  }
</script>

<section
  class="card next stack"
  aria-label="What would change"
  tabindex="-1"
  {@attach (card: HTMLElement) => card.focus()}
>
  <h3 class="heading">What “{name}” would change</h3>
  <label class="row">
    <input type="checkbox" bind:checked={afresh} />
    Restore every other table and option first, so as to play by these rules alone
  </label>
  {#await preview then found}
    {#if found}
      {const { title, changes, options, ownTables } = $derived(found)}
      {const idle = $derived(changes.length + options.length + ownTables.length === 0)}
      <ChangeList {changes} />
      <ul>
        {#each options as { rule, text, on } (text)}
          <li>{text} ({rule}): <strong>switched {on ? 'on' : 'off'}</strong></li>
        {/each}
        {#each ownTables as { title: table, replaces, triggered } (table)}
          <li>
            “{table}”{triggered ? ', with its trigger' : ''}:
            <strong>{replaces ? 'replaces your table of that name' : 'joins your tables'}</strong>
          </li>
        {/each}
      </ul>
      {#if idle}<p>Nothing: you play by all of these already.</p>{/if}
      <div class="row">
        <button
          class="button primary"
          disabled={idle || book.hindrance !== null}
          onclick={() => adopt(title)}
        >
          Play by these rules
        </button>
        <button class="button" onclick={onclose}>Not now</button>
      </div>
    {/if}
  {:catch error}
    <p class="warning" role="alert">These rules cannot be played. {messageOf(error)}</p>
    <div class="row"><button class="button" onclick={onclose}>Close</button></div>
  {/await}
</section>

<style>
  section {
    padding: 12px 16px;
    outline: none;
  }
</style>
