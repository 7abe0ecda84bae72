<!-- @component Where the backups are, the room that they take, and the rules that they go by. -->
<script lang="ts">
  import { millisecondsInMinute } from 'date-fns/constants';
  import type { Output } from '../../electron/api/types.ts';
  import { size } from './wording.ts';

  const { found }: { found: Output<'backups'> } = $props();

  const { limits, chosen } = $derived(found);
  const total = $derived(found.campaigns.reduce((sum, { bytes }) => sum + bytes, 0));
</script>

{#snippet gauge(label: string, bytes: number, most: number)}
  <p class="gauge">
    <span>{label}</span>
    <span class="aside">{size(bytes)} of {size(most)}</span>
    <span class="track"><span style:width="{Math.min(100, (100 * bytes) / most)}%"></span></span>
  </p>
{/snippet}

<aside class="stack" aria-label="How backups are kept">
  <h2 class="eyebrow">Where they are</h2>
  <div class="card stack">
    <p class="path">
      {#each (chosen?.folder ?? found.folder).split(/(?<=[\\/])/) as part, place (place)}{part}<wbr
        />{/each}
    </p>
    <p class="aside">
      Each is a whole campaign file, named by its date and turn. Rename one, and Dogger keeps it for
      good.
    </p>
  </div>
  <h2 class="eyebrow">The room they take</h2>
  <div class="card stack">
    {#if chosen}{@render gauge('This campaign', chosen.bytes, limits.campaignBytes)}{/if}
    {@render gauge('All together', total, limits.libraryBytes)}
  </div>
  <h2 class="eyebrow">How they are kept</h2>
  <div class="card stack prose">
    <p>
      If anything has changed, Dogger makes one when you sit down, every {found.betweenMs /
        millisecondsInMinute} minutes, and when you leave.
    </p>
    <p>They thin with age to one an hour, a day, a week and a month. The latest is always kept.</p>
    <p>They will not outlive the disk, so copy your library elsewhere now and then.</p>
  </div>
</aside>

<style>
  h2:not(:first-child) {
    margin-top: 8px;
  }

  .path {
    font-weight: 600;
    overflow-wrap: anywhere;
    user-select: all;
  }

  .prose {
    font-size: 16px;
  }

  .gauge {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 3px;
  }

  .track {
    display: flex;
    grid-column: 1 / -1;
    height: 5px;
    border-radius: 3px;
    background: var(--line);
  }

  .track span {
    border-radius: inherit;
    background: var(--own);
  }
</style>
