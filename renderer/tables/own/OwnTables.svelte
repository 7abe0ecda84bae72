<!-- @component The player's own tables: the list, an import, or the one that lies open. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { addressOf } from '../../address.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { counted, particulars } from '../../words.ts';
  import { Folder } from './folder.svelte.ts';
  import { unaddedIn } from './preview.svelte.ts';
  import RollPanel from './RollPanel.svelte';
  import TableEditor from './TableEditor.svelte';
  import TableImport from './TableImport.svelte';
  import TriggerPanel from './TriggerPanel.svelte';
  import { triggerInWords } from './wording.ts';

  const sitting = getSitting();
  const folder = new Folder(sitting);
  const waiting = $derived(sitting.desk.decision !== null);
  let importing = $state(unaddedIn(sitting).read() !== null);
  let page = $state<HTMLElement>();

  $effect(() => {
    if (sitting.desk.revision) void untrack(() => folder.refresh());
  });

  /** What was pressed is gone, so the focus goes to the head of what has taken its place. */
  async function turn(done: Promise<boolean> | true, toImport = false): Promise<void> {
    if (!(await done)) return;
    if (importing) unaddedIn(sitting).keep(null);
    importing = toImport;
    await tick();
    page?.querySelector<HTMLElement>('[data-first]')?.focus();
  }
</script>

<div class="stack page" bind:this={page}>
  {#if waiting && sitting.desk.decision?.kind !== 'dice'}
    <p class="card next" role="status">
      A decision is waiting <a href={addressOf(sitting.id)}>on the chart</a>. Your tables can be
      changed or rolled once it is settled.
    </p>
  {/if}
  {#if importing}
    <TableImport {folder} onclose={(done) => turn(done)} />
  {:else if folder.sheet}
    {const sheet = $derived(folder.sheet)}
    <div class="row">
      <button class="button small back" data-first onclick={() => turn(folder.open(null))}>
        ← All your tables
      </button>
      <button
        class="button small"
        disabled={waiting}
        onclick={() => turn(folder.addNew(sheet.table.id))}
      >
        Make a copy
      </button>
      <button
        class="button small"
        disabled={waiting}
        onclick={() => turn(folder.remove(sheet.table))}
      >
        Remove
      </button>
    </div>
    {#key sheet.table.id}
      <fieldset class="stack page" disabled={waiting}>
        <TableEditor {sheet} pen={folder.pen} others={folder.list ?? []} />
        <RollPanel {sheet} {folder} />
        <TriggerPanel trigger={sheet.table.trigger} pen={folder.pen} />
      </fieldset>
    {/key}
  {:else if folder.list}
    <p class="prose">
      Bring in a table from a blog, a rule book or a spreadsheet, or write your own. Roll it into
      the diary when you like, or have Dogger roll it as a force enters a square, each day, or after
      a battle.
    </p>
    <div class="row">
      <button
        class={['button', { primary: folder.list.length === 0 }]}
        data-first
        onclick={() => turn(true, true)}
      >
        Paste or import a table
      </button>
      <button class="button" disabled={waiting} onclick={() => turn(folder.addNew(null))}>
        Write a new table
      </button>
    </div>
    {#if folder.list.length > 0}
      <ul aria-label="Your tables">
        {#each folder.list as { id, title, dice, rows, problems, trigger } (id)}
          <li>
            <button class="card" onclick={() => turn(folder.open(id))}>
              <span class="heading">{title}</span>
              <span class="aside">
                {particulars(dice, counted(rows, 'row'))}
                {#if problems > 0}· <span class="warning">{counted(problems, 'problem')}</span>{/if}
              </span>
              <span class="aside">{triggerInWords(trigger, sitting.desk.view)}</span>
            </button>
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
</div>

<style>
  .page {
    gap: 12px;
  }

  .back {
    margin-right: auto;
  }

  a {
    color: inherit;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 8px;
  }

  li button {
    display: grid;
    align-content: start;
    gap: 2px;
    width: 100%;
    height: 100%;
    text-align: left;
    cursor: pointer;
  }

  li button:hover {
    border-color: var(--edge);
  }
</style>
