<!-- @component The player's model ships for skirmishes: their list, or the one that is being entered. -->
<script lang="ts">
  import type { Output, OwnShip } from '../../../electron/api/types.ts';
  import { call, messageOf } from '../../client.ts';
  import DocumentList from '../DocumentList.svelte';
  import type { DraftOf } from '../draft.svelte.ts';
  import type { Listed } from '../listing.svelte.ts';
  import OpenDocument from '../OpenDocument.svelte';
  import { freshShip } from './fresh.ts';
  import OwnShipEditor from './OwnShipEditor.svelte';
  import ShipPicture from './ShipPicture.svelte';

  const { open }: { open: string | null } = $props();

  let reading: Promise<Output<'ownShips'>> | undefined;

  /** All the pictures of one list share one request. */
  async function find({ name }: Listed): Promise<Output<'ownShips'>[number] | undefined> {
    reading ??= call('ownShips', {})
      .catch(() => [])
      .finally(() => (reading = undefined));
    return (await reading).find(({ file }) => file === name);
  }
</script>

{#if open === null}
  <DocumentList
    noun="ship"
    bench="ships"
    empty="Here you keep your model ships and their figures, for skirmishes. Give a new ship her name, and then her length, guns and crew."
    fresh={freshShip}
  >
    {#snippet picture(listed: Listed)}
      <div class="picture">
        {#await find(listed) then found}
          {#if found}<ShipPicture survey={found.survey} />{/if}
        {/await}
      </div>
    {/snippet}
  </DocumentList>
{:else}
  {#await call('shipTerms', {}) then terms}
    {#key open}
      <OpenDocument
        noun="ship"
        bench="ships"
        name={open}
        titleOf={({ name }: OwnShip) => name}
        retitle={(ship: OwnShip, name: string) => (ship.name = name)}
      >
        {#snippet children(draft: DraftOf<'ship'>)}<OwnShipEditor {draft} {terms} />{/snippet}
      </OpenDocument>
    {/key}
  {:catch error}
    <div class="spread"><p class="card problem" role="alert">{messageOf(error)}</p></div>
  {/await}
{/if}

<style>
  .picture {
    flex: none;
    width: 190px;
  }
</style>
