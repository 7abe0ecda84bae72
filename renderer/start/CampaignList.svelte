<script lang="ts">
  import type { Listing } from '../../electron/api/types.ts';
  import { addressOf, backupsAddressOf } from '../address.ts';
  import { clock, day, particulars } from '../words.ts';

  const { campaigns }: { campaigns: Listing[] } = $props();

  const latest = $derived(campaigns.find(({ summary }) => summary !== null));
</script>

<ul class="stack">
  {#each campaigns as campaign (campaign.id)}
    {const { id, name, summary, problem } = $derived(campaign)}
    <li>
      {#if summary}
        <a class={['card', campaign === latest && 'next']} href={addressOf(id)}>
          <span class="heading">{name}</span>
          <span class="aside">
            {particulars(summary.title !== name && summary.title, summary.sideName)}
          </span>
          <span class="aside">
            {particulars(
              `${day(summary.now)}, ${clock(summary.now)}`,
              summary.finished ? 'the verdict is in' : `turn ${summary.turnsPlayed + 1}`,
            )}
          </span>
        </a>
      {:else}
        <div class="card">
          <p class="heading">{name}</p>
          <p class="warning">{problem}</p>
          <a class="button small" href={backupsAddressOf(id)}>Look for a good backup</a>
        </div>
      {/if}
    </li>
  {:else}
    <li class="card prose empty">No campaigns yet. Choose a side, and begin one.</li>
  {/each}
</ul>

<style>
  .button {
    margin-top: 6px;
  }

  a.card {
    display: grid;
    color: inherit;
    text-decoration: none;
  }

  a.card:hover {
    border-color: var(--own);
  }

  .empty {
    border-style: dashed;
    background: none;
    color: var(--muted);
    font-style: italic;
  }
</style>
