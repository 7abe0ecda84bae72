<!-- @component What a restore has done, and the ways on from it. -->
<script lang="ts">
  import { addressOf } from '../address.ts';
  import type { Chosen, Restoration, Strongroom } from './strongroom.svelte.ts';
  import { standsAt } from './wording.ts';

  const {
    room,
    chosen,
    restoration,
  }: { room: Strongroom; chosen: Chosen; restoration: Restoration } = $props();

  const { id, name, standing, setAside, asCopy, canUndo } = $derived(restoration);
  const aside = $derived(
    chosen.backups.find((each) => each.kind === 'set aside' && setAside?.endsWith(each.name)),
  );
</script>

<div class="card next stack" role="group" aria-labelledby="restored">
  <h3 id="restored" class="eyebrow">
    {asCopy ? `“${name}” has joined your campaigns` : 'Restored'}
  </h3>
  <p class="heading">{standsAt(standing)}</p>
  {#if setAside}
    <p>The file that was there has been set aside as<br /><strong>{setAside}</strong></p>
  {/if}
  <p class="row">
    <a class="button primary" href={addressOf(id)} {@attach (link: HTMLElement) => link.focus()}>
      Play on from here
    </a>
    {#if aside && canUndo}
      <button
        class="button"
        aria-keyshortcuts="Z"
        onclick={() => room.restore(chosen, aside, false)}
      >
        Put that file back <kbd>Z</kbd>
      </button>
    {/if}
  </p>
</div>

<style>
  div {
    padding: 14px 16px;
    overflow-wrap: anywhere;
  }

  .heading {
    font-size: 22px;
  }

  strong {
    font-weight: 600;
  }
</style>
