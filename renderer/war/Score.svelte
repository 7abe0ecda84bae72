<script lang="ts">
  import { minutesInDay } from 'date-fns/constants';
  import type { WarRecord, WarView } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { minus, shortDay } from '../words.ts';
  import { columnsOf } from './columns.ts';
  import ScorePlot from './ScorePlot.svelte';
  import { timeLeft } from './wording.ts';

  const { score, record }: { score: NonNullable<WarView['score']>; record: WarRecord | null } =
    $props();

  const HEADS = [
    ['objectives', 'Objectives'],
    ['warships', 'Warships'],
    ['shipping', 'Shipping'],
    ['bombardments', 'Bombardments'],
  ] as const;
  /** The plot shows at least this much time, so that its first days do not fill it. */
  const LEAST_SPAN_MIN = 14 * minutesInDay;

  const sitting = getSitting();
  const { now, ends, handicap, options, role, war, finished } = $derived(sitting.desk.view);
  const from = $derived(record?.scores[0]?.at ?? role.began);
  const until = $derived(Math.max(now, Math.min(ends ?? Infinity, from + LEAST_SPAN_MIN)));
  const handicaps = $derived(record?.handicaps);
  const { own, enemy, exact } = $derived(columnsOf(sitting.desk.view, score));
</script>

<section class="card stack" aria-labelledby="war-score">
  <h3 class="heading" id="war-score">The score <RuleLink rule="WAR-3" /></h3>
  <div class="beside">
    <ScorePlot scores={record?.scores ?? []} {until} />
    <table class="ruled">
      <thead>
        <tr>
          <th>Points</th><th class="figure">Ours</th><th class="figure">
            {exact ? 'Enemy' : 'Enemy, as we hear'}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each HEADS as [head, label] (head)}
          <tr>
            <th scope="row">{label}</th>
            <td class="figure">{own[head]}</td>
            <td class="figure">{enemy[head]}</td>
          </tr>
        {/each}
        {#if !options.noOpinion}
          <tr>
            <th scope="row">Neutrals</th>
            <td class="figure">{own.neutrals}</td>
            <td class="figure">{enemy.neutrals}</td>
          </tr>
        {/if}
        {#if handicap !== 0 && handicaps}
          <tr>
            <th scope="row">Handicap</th>
            <td class="figure">{minus(handicaps.own)}</td>
            <td class="figure">{minus(handicaps.enemy)}</td>
          </tr>
        {/if}
        <tr class="total">
          <th scope="row">Total</th>
          <td class="figure own">{own.total}</td>
          <td class="figure enemy">{enemy.total}</td>
        </tr>
      </tbody>
    </table>
  </div>
  {#if !finished}
    <p class="aside">
      {#if ends !== null && record?.margins}
        The verdict is due on {shortDay(ends)} ({timeLeft(ends, now)}). A lead of
        {record.margins.marginal} wins, and {record.margins.decisive} is decisive.
      {/if}
      {#if handicap !== 0}
        {handicap > 0 ? 'You have' : 'The enemy has'} the harder task, and so a start of
        {Math.abs(handicap)} points{handicap < 0 ? ', which you have to make up' : ''}.
      {/if}
      {war.atWar
        ? 'The enemy’s shipping points reach us each Saturday, and his objectives a week after that.'
        : 'The scenario’s objectives are counted in full at the verdict.'}
    </p>
  {/if}
</section>

<style>
  .beside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 250px;
    align-items: center;
    gap: 16px;
  }

  .ruled .total > * {
    border-top-color: var(--edge);
    font-weight: 700;
  }

  .total td {
    font-size: 17px;
  }

  .own {
    color: var(--own);
  }

  .enemy {
    color: var(--enemy);
  }
</style>
