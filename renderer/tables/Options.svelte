<script lang="ts">
  import type { OptionName } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { keysOf } from '../choices.ts';
  import RuleLink from './RuleLink.svelte';

  const OPTIONS: Record<OptionName, { rule: string; text: string }> = {
    everySquare: { rule: 'ENC-3', text: 'Routine duty checks in every square too' },
    vesselDiceAsPrinted: { rule: 'ENC-4', text: 'Roll 2d12 for the vessel, as printed' },
    elevenIsBattleship: { rule: 'ENC-7', text: 'A neutral warship on 11 is a battleship' },
    mistakenIdentity: { rule: 'ENC-8', text: 'Neutral warships can be taken for the enemy' },
    hazardsSorted: { rule: 'NSH-6', text: 'Sort the near sandbar and shoal rows, mildest first' },
    refloatOnD6: { rule: 'NSH-8', text: 'A grounded ship tries to get off on 1d6' },
    resultsAtOnce: { rule: 'HND-2', text: 'Take the result of every battle at once' },
    noScore: { rule: 'WAR-3', text: 'Keep no score' },
    noObjectives: { rule: 'WAR-3', text: 'The government sets no objectives' },
    noOpinion: { rule: 'WAR-4', text: 'Neutral opinion does not count' },
    noCoal: { rule: 'FOR-3', text: 'Ships burn no coal' },
    noCrewSkill: { rule: 'FOR-5', text: 'All crews are alike' },
  };

  const sitting = getSitting();
</script>

<div class="card stack">
  {#each keysOf(OPTIONS) as option (option)}
    <div class="option">
      <label>
        <input
          type="checkbox"
          disabled={!sitting.free}
          bind:checked={
            () => sitting.desk.view.options[option],
            (on) => sitting.order({ kind: 'option', option, on })
          }
        />
        {OPTIONS[option].text}
      </label>
      <RuleLink rule={OPTIONS[option].rule} />
    </div>
  {/each}
  <p class="aside">
    {sitting.desk.decision
      ? 'Settle the decision on the chart before you change these.'
      : 'A change applies to both sides from now on, and the log notes it.'}
  </p>
</div>

<style>
  .option,
  label {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  label {
    flex: 1;
  }

  input {
    flex: none;
    translate: 0 2px;
  }
</style>
