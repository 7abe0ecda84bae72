<!-- @component TRD-2: how many days of bread there are, and what each state of hunger scores. -->
<script lang="ts">
  import type { GranaryView } from '../../../electron/api/types.ts';
  import RuleLink from '../../tables/RuleLink.svelte';
  import { percent } from '../../words.ts';
  import { breadOf, HUNGERS } from './wording.ts';

  const { granary }: { granary: GranaryView } = $props();

  const { country, own, days, mostDays, hunger, scale } = $derived(granary);
  const isHungry = $derived(hunger === 'bark bread' || hunger === 'famine');
</script>

<section class="card stack" aria-labelledby="war-granary">
  <h3 class="heading" id="war-granary">{country}’s granary <RuleLink rule="TRD-2" /></h3>
  <p>
    {own ? 'There is' : 'Last Saturday there was'}
    <b>{breadOf(days)}</b>:
    <span class={{ warning: isHungry && own }}>{HUNGERS[hunger].toLowerCase()}</span>.
  </p>
  <div class="bin" aria-hidden="true">
    <span class={['grain', isHungry && 'low']} style:width={percent(days / mostDays)}></span>
    {#each scale.filter(({ fromDays }) => fromDays > 0) as { hunger, fromDays } (hunger)}
      <span class="step" style:left={percent(fromDays / mostDays)}></span>
    {/each}
  </div>
  <table class="ruled">
    <thead>
      <tr>
        <th>Each Saturday</th><th class="figure">Days of bread</th><th class="figure">Points</th>
      </tr>
    </thead>
    <tbody>
      {#each scale as row, place (row.hunger)}
        {const above = $derived(scale[place - 1]?.fromDays)}
        <tr aria-current={row.hunger === hunger}>
          <th scope="row">{HUNGERS[row.hunger]}</th>
          <td class="figure">
            {above === undefined ? `${row.fromDays} or more` : `${row.fromDays} to ${above - 1}`}
          </td>
          <td class="figure">
            {[row.ours > 0 && `${row.ours} to us`, row.theirs > 0 && `${row.theirs} to the enemy`]
              .filter(Boolean)
              .join(', ') || '–'}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="aside">It falls by a day each day, and rises with each cargo that gets through.</p>
</section>

<style>
  .bin {
    position: relative;
    overflow: hidden;
    height: 14px;
    border-radius: 4px;
    background: var(--line);
  }

  .grain {
    display: block;
    height: 100%;
    background: var(--own);
  }

  .low {
    background: var(--enemy);
  }

  .step {
    position: absolute;
    inset-block: 0;
    width: 2px;
    background: var(--paper);
  }

  .ruled :is(th, td) {
    padding-block: 3px;
  }

  [aria-current='true'] > * {
    background: color-mix(in srgb, var(--own) 10%, transparent);
    font-weight: 600;
  }
</style>
