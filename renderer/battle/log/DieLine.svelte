<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ReplayRoll } from '../../../electron/api/types.ts';
  import Overrule from '../../dice/Overrule.svelte';
  import OverruleLink from '../../dice/OverruleLink.svelte';
  import { sourceInWords } from '../../dice/sources.ts';
  import RuleLink from '../../tables/RuleLink.svelte';
  import { getConduct } from '../conduct.svelte.ts';

  interface Props {
    roll: ReplayRoll;
    /** Of the table that it was read on. */
    table?: string;
    children: Snippet;
  }

  const { roll, table, children }: Props = $props();

  const conduct = getConduct();
  let overruling = $state(false);
</script>

<div class="line">
  <span class={['die', { own: roll.source }]}>{roll.face}</span>
  <p>
    <span class="sides">d{roll.sides}</span>
    {@render children()}
    {#if roll.own}<span class="sides">(your version)</span>{/if}
    {#if roll.source}<span class="sides">({sourceInWords(roll)})</span>{/if}
    <OverruleLink bind:open={overruling} title="d{roll.sides}, showing {roll.face}" />
  </p>
  <RuleLink rule={roll.rule} roll={table} />
  {#if overruling}<Overrule
      roll={conduct.addressOf(roll)}
      onclose={() => (overruling = false)}
    />{/if}
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: 26px minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 5px;
    font-size: 12px;
  }

  .sides {
    color: var(--muted);
  }
</style>
