<!-- @component FOR-5: what a ship has done, newest first. -->
<script lang="ts">
  import type { ServiceRecord } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import ProseText from '../log/ProseText.svelte';
  import { counted, particulars, shortDay } from '../words.ts';

  const { shipId }: { shipId: string } = $props();

  const sitting = getSitting();
  const revision = $derived(sitting.desk.revision);
  let found = $state.raw<{ shipId: string; record: ServiceRecord } | null>(null);
  const record = $derived(found?.shipId === shipId ? found.record : null);

  async function fetchRecord(wantedId: string, wantedAt: string): Promise<void> {
    const got = await sitting.attempt(call('serviceRecord', { id: sitting.id, shipId: wantedId }));
    if (got && wantedId === shipId && wantedAt === revision) found = { shipId, record: got };
  }

  $effect(() => void fetchRecord(shipId, revision));
</script>

<section class="stack" aria-label="Service record">
  <h2 class="eyebrow">Service record</h2>
  {#if record}
    <p class="aside">
      {particulars(
        record.operations > 0 && counted(record.operations, 'operation'),
        record.actions > 0 && counted(record.actions, 'action'),
        record.hitsTaken > 0 && `${counted(record.hitsTaken, 'hit')} taken`,
        record.prizes > 0 && counted(record.prizes, 'prize'),
        record.lines.length === 0 && 'Nothing to record yet.',
      )}
    </p>
    <ol>
      {#each record.lines.toReversed() as { at, prose, battleId }, place (place)}
        <li>
          <span class="aside">{shortDay(at).slice(4)}</span>
          <p>
            <ProseText {prose} />
            {#if battleId !== null}
              <button class="link" onclick={() => sitting.showBattle(battleId)}>
                See the action
              </button>
            {/if}
          </p>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    gap: 3px;
  }

  li {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr);
    align-items: baseline;
    padding: 2px 0;
  }

  li p {
    font: 15px/1.22 var(--serif);
    overflow-wrap: anywhere;
  }
</style>
