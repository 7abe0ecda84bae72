<script lang="ts">
  import type { SettledDirective } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { shortDay, signed } from '../words.ts';
  import DirectiveCard from './DirectiveCard.svelte';
  import Latest from './Latest.svelte';
  import { progressOf } from './wording.ts';

  const { settled }: { settled: SettledDirective[] } = $props();

  const OUTCOMES = { met: '✓ Met', missed: '✗ Missed', withdrawn: 'Withdrawn' };

  const sitting = getSitting();
  const { war, objectives, options, finished } = $derived(sitting.desk.view);

  function pointsOf({ outcome, directive }: SettledDirective): string {
    if (outcome === 'withdrawn' || options.noScore) return '';
    return signed(outcome === 'met' ? directive.points : -directive.penalty);
  }
</script>

<section class="card stack" aria-labelledby="war-objectives">
  <h3 class="heading" id="war-objectives">Objectives <RuleLink rule="WAR-3" /></h3>
  {#each objectives as objective (objective.text)}
    <p class="prose">{objective.text} <span class="aside">{progressOf(objective)}</span></p>
  {/each}
  {#if war.directives.length > 0}
    <ul class="stack">
      {#each war.directives as directive (directive.id)}<DirectiveCard {directive} />{/each}
    </ul>
  {:else if war.atWar && !finished}
    <p class="aside">
      {options.noObjectives
        ? 'The government sets no objectives. You can change that under Tables.'
        : 'The government asks nothing of you just now. It will within a week or two.'}
    </p>
  {/if}
  {#if settled.length > 0}
    <Latest items={settled} noun="objective">
      {#snippet head()}
        <th>{war.met} met, {war.missed} missed</th><th>Date</th><th>Result</th>
        <th class="figure">
          {#if options.noScore}<span class="unseen">No points</span>{:else}Points{/if}
        </th>
      {/snippet}
      {#snippet row(each: SettledDirective)}
        <th scope="row">
          {each.directive.title} <span class="aside">{each.directive.square}</span>
        </th>
        <td>{shortDay(each.at)}</td>
        <td class={each.outcome}>{OUTCOMES[each.outcome]}</td>
        <td class="figure">{pointsOf(each)}</td>
      {/snippet}
    </Latest>
  {/if}
</section>

<style>
  .prose .aside {
    font-family: var(--sans);
  }

  .met {
    color: var(--own);
  }

  .missed {
    color: var(--enemy);
  }

  .withdrawn {
    color: var(--muted);
  }
</style>
