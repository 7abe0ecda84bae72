<script lang="ts">
  import type { OwnSheet } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import LogPassage from '../../log/LogPassage.svelte';
  import type { Folder } from './folder.svelte.ts';

  const { sheet, folder }: { sheet: OwnSheet; folder: Folder } = $props();

  const sitting = getSitting();
  const latest = $derived(
    sitting.desk.log.findLast(
      (line) => line.kind === 'event' && line.dice.some(({ title }) => title === sheet.table.title),
    ),
  );
  const example = $derived(sheet.sides.map((sides) => Math.ceil(sides / 2)).join(' '));
  let about = $state('');
  let typed = $state('');

  async function roll(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await folder.roll(about, typed)) typed = '';
  }

  function modify(field: HTMLInputElement): Promise<void> {
    const change = (value: string): Promise<boolean> => folder.modify(Math.round(Number(value)));
    return folder.pen.settle(field, change, () => String(sheet.modifier));
  }
</script>

<section class="card stack" aria-label="Roll it now">
  <h3 class="heading">Roll it now</h3>
  <form onsubmit={roll}>
    <label class="labelled">
      What for, if you wish
      <input
        class="field"
        maxlength="120"
        placeholder="the Danish {sitting.desk.view.words.steamer}"
        bind:value={about}
      />
    </label>
    <label class="labelled">
      Modifier
      <input
        class="field"
        type="number"
        min="-100"
        max="100"
        value={sheet.modifier}
        onchange={({ currentTarget }) => modify(currentTarget)}
      />
    </label>
    <label class="labelled">
      Your own dice, if any
      <input class="field" inputmode="numeric" placeholder="like {example}" bind:value={typed} />
    </label>
    <button class="button primary">{typed.trim() ? 'Enter' : 'Roll'} into the diary</button>
  </form>
  <div aria-live="polite">
    {#if latest}<LogPassage passage={latest} open />{/if}
  </div>
</section>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 76px 150px 160px;
    align-items: end;
    gap: 8px;
  }

  [aria-live]:not(:has(*)) {
    margin-top: -8px;
  }
</style>
