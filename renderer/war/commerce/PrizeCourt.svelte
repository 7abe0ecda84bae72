<!-- @component TRD-3, TRD-4: privateers, prizes on their way in, and those that have come. -->
<script lang="ts">
  import type { CommerceView, CondemnedPrize } from '../../../electron/api/types.ts';
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { employmentOf } from '../../operations/wording.ts';
  import RuleLink from '../../tables/RuleLink.svelte';
  import { capital, particulars, shortDay } from '../../words.ts';
  import Latest from '../Latest.svelte';
  import { lookAt } from '../looking.svelte.ts';
  import { prizeInWords, sailIn } from './wording.ts';

  const { commerce, condemned }: { commerce: CommerceView; condemned: CondemnedPrize[] } = $props();

  const sitting = getSitting();
  const hasPrivateers = $derived(commerce.privateersFitted !== null);
  const abroad = $derived(
    sitting.desk.view.forces.filter(({ calling }) => calling && calling.kind !== 'trade'),
  );
</script>

<section class="card stack" aria-labelledby="war-prize-court">
  <h3 class="heading" id="war-prize-court">
    {hasPrivateers ? 'Privateers and prizes' : 'Prizes'}
    <RuleLink rule="TRD-4" />
  </h3>
  {#each abroad as force (force.id)}
    <p class="line">
      <span class={{ ship: force.lone }}>{force.name}</span>
      <span class="aside">
        {particulars(
          force.calling?.kind === 'prize' &&
            (sailIn(force) > 1 ? `${sailIn(force)} sail` : 'A prize'),
          employmentOf(sitting.desk, force),
        )}
      </span>
      <button class="link" onclick={() => lookAt(sitting.id, force.position)}>Show</button>
    </p>
  {/each}
  {#if condemned.length > 0}
    <Latest items={condemned} noun="prize">
      {#snippet head()}<th>Brought in</th><th>Fate</th><th class="figure">Points</th>{/snippet}
      {#snippet row({ at, port, prize }: CondemnedPrize)}
        <th scope="row">
          <span class="ship">{prize.name}</span>
          <span class="aside">{prizeInWords(prize)}</span>
        </th>
        <td>{capital(prize.fate)} <span class="aside">{port}, {shortDay(at)}</span></td>
        <td class="figure">{prize.points || '–'}</td>
      {/snippet}
    </Latest>
  {:else}
    <p class="aside">
      None has come in yet. A ship that strikes to you is manned and sent in, and can be retaken on
      the way. A ship of war is then refitted, and joins your fleet.
    </p>
  {/if}
</section>

<style>
  .line {
    display: flex;
    align-items: baseline;
    gap: 10px;
  }

  .line > :first-child {
    flex: none;
  }

  .line .aside {
    flex: 1;
  }

  :is(th, td) .aside {
    display: block;
  }
</style>
