<!-- @component For a new campaign. Until the library has some house rules, it shows only with the other choices. -->
<script lang="ts">
  import type { Input, Output } from '../../../electron/api/types.ts';
  import { call, messageOf } from '../../client.ts';
  import { chooseFile, NOUN, takeHouseRules } from './files.ts';

  let { extras = $bindable() }: { extras: Partial<Input<'create'>> } = $props();

  let usable = $state.raw<Output<'listDocuments'>['documents']>([]);
  let problem = $state<string | null>(null);

  async function list(file?: File): Promise<void> {
    problem = null;
    try {
      const name = file && (await takeHouseRules(file));
      const { documents } = await call('listDocuments', { noun: NOUN });
      usable = documents.filter((each) => each.problem === null);
      if (name) extras.houseRules = name;
    } catch (error) {
      problem = messageOf(error);
    }
  }

  void list();
</script>

<div class={['row', { spare: usable.length === 0 }]}>
  <label class="row">
    House rules
    <select
      class="field"
      bind:value={() => extras.houseRules ?? '', (name) => (extras.houseRules = name || undefined)}
    >
      <option value="">None: the rules as they come</option>
      {#each usable as { name, summary } (name)}
        <option value={name}>{name} ({summary.join(' ')})</option>
      {/each}
    </select>
  </label>
  <button type="button" class="link" onclick={() => chooseFile(list)}>From a file…</button>
  {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
</div>

<style>
  select {
    max-width: 280px;
  }

  :global(form:not(:has(details[open]))) .spare {
    display: none;
  }
</style>
