<script lang="ts">
  import type { NeutralView, WarRecord } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { capital, counted, minus, particulars, shortDay } from '../words.ts';
  import { STAGES, THREATS } from './wording.ts';

  const { stages, indemnity }: WarRecord['neutrals'] = $props();

  const ALL_STEPS = [
    ['protest', 'Protest'],
    ['ports closed', 'Ports'],
    ['straits mined', 'Mines'],
    ['war', 'War'],
  ] as const;
  /** The scale runs a little past the last stage. */
  const OVERRUN = 1.1;

  const sitting = getSitting();
  const { neutrals, atWar, score } = $derived(sitting.desk.view.war);
  /** One with no port on the chart can only protest. */
  const hasPorts = $derived(
    !sitting.desk.view.commerce ||
      sitting.desk.view.ports.some(({ holder }) => holder === 'neutral'),
  );
  const steps = $derived(hasPorts ? ALL_STEPS : ALL_STEPS.slice(0, 1));

  function along(opinion: number): string {
    return `${Math.min(100, Math.max(0, (100 * opinion) / ((hasPorts ? stages.war : stages['ports closed']) * OVERRUN)))}%`;
  }

  function standingOf({ stage, enemyStage }: NeutralView): string {
    return enemyStage === 'war' ? 'Our ally' : STAGES[stage];
  }
</script>

<section class="card stack" aria-labelledby="war-neutrals">
  <h3 class="heading" id="war-neutrals">The neutrals <RuleLink rule="WAR-4" /></h3>
  <div class="line aside" aria-hidden="true">
    <span>Opinion of us</span>
    <span class="scale">
      {#each steps as [stage, label] (stage)}<span style:left={along(stages[stage])}>
          {label}
        </span>{/each}
    </span>
  </div>
  <ul class="stack">
    {#each neutrals as neutral (neutral.id)}
      {const { country, opinion, stage, next, enemyStage } = $derived(neutral)}
      <li>
        <div class="line">
          <span>{capital(country)}</span>
          <span class="bar" aria-hidden="true">
            <span class={['fill', stage !== 'calm' && 'angry']} style:width={along(opinion)}></span>
            {#each steps as [step] (step)}<span class="step" style:left={along(stages[step])}
              ></span>{/each}
          </span>
          <span class="opinion">{minus(opinion)}</span>
          <span class={stage === 'calm' ? 'aside' : 'warning'}>{standingOf(neutral)}</span>
        </div>
        {#if next?.by}
          <p class="warning">
            She will {THREATS[next.stage]} on {shortDay(next.by)}, unless her opinion is above {minus(
              next.opinion,
            )} by then.
          </p>
        {/if}
        {#if neutral.mayMakeAmends}
          <p class="row">
            <button
              class="button small"
              disabled={!sitting.free}
              onclick={() => sitting.order({ kind: 'make amends', country: neutral.id })}
            >
              Make amends to {country}
            </button>
            <span class="aside">
              {particulars(
                `Opinion +${indemnity.opinion}`,
                score !== null && `Costs ${counted(indemnity.points, 'point')}`,
              )}
            </span>
          </p>
        {/if}
        {#if enemyStage !== 'calm' && enemyStage !== 'war'}
          <p class="aside">Against the enemy: {STAGES[enemyStage].toLowerCase()}.</p>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="aside">
    {hasPorts
      ? 'Searching or sinking their ships, shelling towns and mining their coasts all offend them.'
      : 'Searching or seizing their ships offends them, and costs points. Once they protest, their masters tell you nothing.'}
    {atWar ? 'They forgive a little each week.' : 'In a sortie that costs points, and no more.'}
  </p>
</section>

<style>
  .line {
    display: grid;
    grid-template-columns: 104px minmax(0, 1fr) 34px 84px;
    align-items: center;
    gap: 8px;
  }

  li p {
    margin-top: 3px;
  }

  .scale,
  .bar {
    position: relative;
  }

  .scale {
    height: 16px;
    font-size: 10px;
  }

  .scale span {
    position: absolute;
    translate: -50%;
  }

  .scale span:first-child {
    translate: -80%;
  }

  .bar {
    height: 8px;
    border-radius: 4px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .fill {
    position: absolute;
    inset: 0 auto 0 0;
    border-radius: 4px;
    background: var(--edge);
  }

  .fill.angry {
    background: var(--enemy);
  }

  .step {
    position: absolute;
    inset-block: -2px;
    border-left: 1px solid var(--edge);
  }

  .opinion {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
