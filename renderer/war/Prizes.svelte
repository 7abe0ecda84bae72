<script lang="ts">
  import type { Prize, WarRecord } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { when } from '../words.ts';
  import Latest from './Latest.svelte';
  import { tons } from './wording.ts';

  const { settled }: { settled: WarRecord['prizes'] } = $props();

  const sitting = getSitting();
  const { war, now, commerce } = $derived(sitting.desk.view);
  const prizes = $derived([
    ...settled.map(({ prize, retaken }) => ({
      prize,
      fate: retaken ? 'Retaken' : `At ${prize.port}`,
    })),
    ...war.prizes.map((prize) => ({
      prize,
      fate: `Due at ${prize.port}, ${when(prize.due, now)}`,
    })),
  ]);
</script>

<section class="card stack" aria-labelledby="war-prizes">
  <h3 class="heading" id="war-prizes">
    {commerce ? 'Vessels met and taken' : 'Prizes'}
    <RuleLink rule="WAR-3" />
  </h3>
  {#if prizes.length === 0}
    <p class="aside">
      None yet. Take an enemy vessel when you meet one, and she is sent in to your nearest port.
    </p>
  {:else}
    <Latest items={prizes} noun="prize">
      {#snippet head()}<th>Vessel</th><th>Fate</th>{/snippet}
      {#snippet row({ prize, fate }: { prize: Prize; fate: string })}
        <th scope="row">
          <span class="ship">{prize.name}</span>
          <span class="aside">
            {prize.adjective}
            {prize.rig}, {tons(prize.tons)}, {prize.cargo}
          </span>
        </th>
        <td>{fate}</td>
      {/snippet}
    </Latest>
  {/if}
</section>

<style>
  th .aside {
    display: block;
  }
</style>
