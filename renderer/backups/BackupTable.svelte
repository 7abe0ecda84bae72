<script lang="ts">
  import { capital } from '../words.ts';
  import type { Chosen, Strongroom } from './strongroom.svelte.ts';
  import { gameDate, KINDS, realTime, size } from './wording.ts';

  const { room, chosen, opened }: { room: Strongroom; chosen: Chosen; opened: string | null } =
    $props();
</script>

<div class="card">
  <table class="ruled" aria-label="Backups">
    <thead>
      <tr>
        <th scope="col">Made</th>
        <th scope="col">In the game</th>
        <th scope="col" class="figure">Size</th>
        <th scope="col"><span class="unseen">Restore</span></th>
      </tr>
    </thead>
    <tbody>
      {#each chosen.backups as backup, place (place)}
        {const { name, madeAt, kind, standing, bytes, damaged } = $derived(backup)}
        <tr class={{ opened: name === `${opened}.dogger` }}>
          <th scope="row" id="backup-{place}" title={name}>
            <span class="first">{capital(realTime(madeAt))}</span>
            <span class="aside">{KINDS[kind]}</span>
          </th>
          <td>
            {#if standing}
              <span class="first">
                {standing.battle ? capital(standing.battle) : `Turn ${standing.turn}`}
              </span>
            {/if}
            {#if damaged || !standing}
              <span class="warning">{damaged ? 'This one is damaged' : 'It cannot be read'}</span>
            {:else}
              <span class="aside">{gameDate(standing)}</span>
            {/if}
          </td>
          <td class="figure aside">{size(bytes)}</td>
          <td class="figure">
            {#if !damaged}
              {#if chosen.place === 'here'}
                <button
                  class="button small"
                  aria-describedby="backup-{place}"
                  onclick={() => room.restore(chosen, backup, false)}
                >
                  Restore
                </button>
              {/if}
              <button
                class="button small"
                aria-describedby="backup-{place}"
                onclick={() => room.restore(chosen, backup, true)}
              >
                {chosen.place === 'gone' ? 'Bring back' : 'As a copy'}
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    position: relative;
    padding: 6px 8px 4px;
  }

  tbody th,
  td {
    padding-block: 6px;
  }

  .figure {
    white-space: nowrap;
  }

  .first {
    display: block;
    font: 17px/1.2 var(--serif);
  }

  .opened {
    background: var(--brass-wash);
  }
</style>
