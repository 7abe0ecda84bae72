<!-- @component For a new campaign. It takes no room until the library has some house rules. -->
<script lang="ts">
  import type { Input } from '../../../electron/api/types.ts';
  import { call } from '../../client.ts';
  import { NOUN } from './files.ts';

  let { extras = $bindable() }: { extras: Partial<Input<'create'>> } = $props();

  const listing = call('listDocuments', { noun: NOUN }).catch(() => null);
</script>

{#await listing then drawer}
  {const usable = $derived(drawer?.documents.filter(({ problem }) => problem === null) ?? [])}
  {#if usable.length > 0}
    <label class="row">
      House rules
      <select
        class="field"
        bind:value={
          () => extras.houseRules ?? '', (name) => (extras.houseRules = name || undefined)
        }
      >
        <option value="">None: the rules as they come</option>
        {#each usable as { name, summary } (name)}
          <option value={name}>{name} ({summary.join(' ')})</option>
        {/each}
      </select>
    </label>
  {/if}
{/await}
