<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import type { ScenarioDocument } from '../../../electron/api/types.ts';
  import { startAddressOf } from '../../address.ts';
  import { messageOf } from '../../client.ts';
  import DocumentList from '../DocumentList.svelte';
  import type { DraftOf } from '../draft.svelte.ts';
  import OpenDocument from '../OpenDocument.svelte';
  import NewScenario from './NewScenario.svelte';
  import ScenarioEditor from './ScenarioEditor.svelte';
  import { chartFor, stockFor } from './seas.ts';

  const { open }: { open: string | null } = $props();

  async function play(draft: DraftOf<'scenario'>): Promise<void> {
    if (await draft.flush()) location.hash = startAddressOf(draft.filing.name);
  }
</script>

{#if open === null}
  <DocumentList
    noun="scenario"
    bench="scenarios"
    empty="You have no scenarios of your own yet. The quickest way to one is to copy one of Dogger’s, and change what you like."
  >
    <NewScenario />
  </DocumentList>
{:else}
  <OpenDocument
    noun="scenario"
    bench="scenarios"
    name={open}
    titleOf={({ scenario }: ScenarioDocument) => scenario.title}
    retitle={({ scenario }: ScenarioDocument, title: string) => (scenario.title = title)}
  >
    {#snippet tools(draft)}
      <button class="button primary" onclick={() => play(draft)}>
        <Play size={14} aria-hidden="true" /> Play…
      </button>
    {/snippet}
    {#snippet children(draft)}
      {#await Promise.all( [untrack( () => stockFor(draft) ), untrack( () => chartFor(draft) )] ) then [stock, chart]}
        <ScenarioEditor {draft} {stock} {chart} />
      {:catch error}
        <div class="spread"><p class="card problem" role="alert">{messageOf(error)}</p></div>
      {/await}
    {/snippet}
  </OpenDocument>
{/if}
