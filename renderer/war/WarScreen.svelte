<script lang="ts">
  import type { WarRecord } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call } from '../client.ts';
  import Atlantic from './Atlantic.svelte';
  import Directives from './Directives.svelte';
  import Neutrals from './Neutrals.svelte';
  import Prizes from './Prizes.svelte';
  import Score from './Score.svelte';
  import Trade from './Trade.svelte';
  import Convoys from './commerce/Convoys.svelte';
  import Granary from './commerce/Granary.svelte';
  import PrizeCourt from './commerce/PrizeCourt.svelte';

  const sitting = getSitting();
  const { war, options, commerce } = $derived(sitting.desk.view);
  let record = $state.raw<WarRecord | null>(null);

  async function fetchRecord(revision: string): Promise<void> {
    const found = await sitting.attempt(call('warRecord', { id: sitting.id }));
    if (revision === sitting.desk.revision) record = found;
  }

  $effect(() => void fetchRecord(sitting.desk.revision));
</script>

<div class="war">
  <h2 class="unseen">The war</h2>
  <div class="stack">
    {#if war.score}<Score score={war.score} {record} />{/if}
    <Directives settled={record?.directives ?? []} />
    {#if commerce}<Convoys {commerce} />{/if}
    {#if war.routes.length > 0 && record}<Trade {record} />{/if}
  </div>
  {#if record}
    <div class="stack">
      {#if commerce}
        <Granary granary={commerce.granary} />
        <PrizeCourt {commerce} condemned={record.condemned} />
      {/if}
      {#if !options.noOpinion}<Neutrals {...record.neutrals} />{/if}
      {#if war.atlantic.open || war.atlantic.cruises.length > 0}<Atlantic />{/if}
      <Prizes settled={record.prizes} />
    </div>
  {/if}
</div>

<style>
  .war {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1000px) clamp(440px, 32%, 560px);
    align-items: start;
    justify-content: center;
    gap: 16px;
    overflow-y: auto;
    padding: 16px 20px 48px;
  }

  .stack {
    gap: 16px;
  }

  .war :global(section.card) {
    padding: 12px 16px 14px;
  }
</style>
