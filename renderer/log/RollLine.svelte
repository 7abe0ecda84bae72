<!-- @component One roll with its faces, modifiers, result, source and rule. -->
<script lang="ts">
  import type { RollAddress, ShownRoll } from '../../electron/api/types.ts';
  import Overrule from '../dice/Overrule.svelte';
  import OverruleLink from '../dice/OverruleLink.svelte';
  import { sourceInWords } from '../dice/sources.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { minus, particulars, signed } from '../words.ts';

  const { roll, address }: { roll: ShownRoll; address?: () => RollAddress } = $props();

  let overruling = $state(false);

  function workingOf({ dice, needs, modifiers, total, faces, apart }: ShownRoll): string {
    const summed =
      needs === null && total !== null && !apart && (modifiers.length > 0 || faces?.length !== 1);
    return particulars(
      needs === null ? dice : `${dice}, on ${needs}`,
      ...modifiers.map(({ reason, by }) => `${reason.toLowerCase()} ${signed(by)}`),
      summed && `total ${minus(total)}`,
      sourceInWords(roll),
    );
  }
</script>

<li>
  <span class="faces">
    {#each roll.faces ?? ['?'] as face, die (die)}
      <span class={['die', { own: roll.source }]}>{face}</span>
    {/each}
  </span>
  <span>
    {roll.title}: <strong>{roll.row ?? 'secret'}</strong>
    <span class="working">
      {workingOf(roll)}
      {#if address && roll.faces}<OverruleLink bind:open={overruling} title={roll.title} />{/if}
    </span>
  </span>
  <RuleLink rule={roll.rule} roll={roll.title} />
  {#if address && overruling}<Overrule roll={address()} onclose={() => (overruling = false)} />{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr) auto;
    align-items: start;
    gap: 0 7px;
  }

  .faces {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin-top: 3px;
  }

  strong {
    font-weight: 600;
  }

  .working {
    display: block;
    color: var(--muted);
  }
</style>
