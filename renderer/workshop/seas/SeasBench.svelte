<!-- @component The player's own seas: their list, or the one that lies open. -->
<script lang="ts">
  import type { SeaDocument } from '../../../electron/api/types.ts';
  import { workshopAddressOf } from '../../address.ts';
  import { call, messageOf } from '../../client.ts';
  import DocumentList from '../DocumentList.svelte';
  import { addDocument } from '../documents.ts';
  import type { DraftOf } from '../draft.svelte.ts';
  import OpenDocument from '../OpenDocument.svelte';
  import type { Terms } from './easel.svelte.ts';
  import { newSea } from './layout.ts';
  import { PICTURE_TYPES, pictured } from './picture.ts';
  import SeaEditor from './SeaEditor.svelte';

  const { open }: { open: string | null } = $props();

  let picker: HTMLInputElement | undefined = $state();
  let problem = $state<string | null>(null);

  async function begin(file: File | undefined, { limits }: Terms): Promise<void> {
    if (!file) return;
    problem = null;
    try {
      const title = file.name
        .replace(/\.[^.]*$/, '')
        .replace(/[\s_-]+/g, ' ')
        .slice(0, limits.nameCharacters);
      const document = await pictured(
        () => newSea(title.trim() || 'New sea', limits).sea,
        file,
        limits,
      );
      location.hash = workshopAddressOf('seas', await addDocument('sea', document));
    } catch (error) {
      problem = messageOf(error);
    }
    if (picker) picker.value = '';
  }
</script>

{#await call('seaTerms', {}) then terms}
  {#if open === null}
    <DocumentList
      noun="sea"
      bench="seas"
      empty="Dogger comes with the North Sea. To fight anywhere else, begin with a picture of a map, or paint a sea from nothing."
      fresh={(title: string) => newSea(title, terms.limits)}
      onfile={(file: File) => begin(file, terms)}
    >
      <div class="card next stack">
        <h3 class="heading">From a map</h3>
        <p>A page of an atlas, a game’s own map or a sketch: PNG, JPEG or WebP.</p>
        <div class="row">
          <button class="button primary" onclick={() => picker?.click()}>Choose a picture…</button>
          <span class="aside">or drop one here</span>
        </div>
        <input
          type="file"
          hidden
          accept={PICTURE_TYPES}
          bind:this={picker}
          onchange={() => begin(picker?.files?.[0], terms)}
        />
        {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
      </div>
    </DocumentList>
  {:else}
    {#key open}
      <OpenDocument
        noun="sea"
        bench="seas"
        name={open}
        titleOf={({ sea }: SeaDocument) => sea.title}
        retitle={({ sea }: SeaDocument, title: string) => (sea.title = title)}
      >
        {#snippet children(draft: DraftOf<'sea'>)}<SeaEditor {draft} {terms} />{/snippet}
      </OpenDocument>
    {/key}
  {/if}
{:catch error}
  <div class="spread"><p class="card problem" role="alert">{messageOf(error)}</p></div>
{/await}
