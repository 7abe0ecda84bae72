<script lang="ts">
  import type { RuleSet } from '../../electron/api/types.ts';
  import Clauses from '../tables/Clauses.svelte';
  import RuleTables from '../tables/RuleTables.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    sets: RuleSet[];
    ruleId: string;
    onclose: () => void;
  }

  const { sets, ruleId, onclose }: Props = $props();

  const set = $derived(sets.find(({ rules }) => rules.some(({ id }) => id === ruleId)));
  const rule = $derived(set?.rules.find(({ id }) => id === ruleId));
  const published = $derived(rule?.clauses.some(({ origin }) => origin !== 'house'));
</script>

<Dialog title={rule ? `${rule.id} · ${rule.title}` : ruleId} {onclose}>
  {#if rule}
    <Clauses {rule} />
    <p class="aside">
      {published
        ? `Source: ${set?.credit ?? ''}. The wording is ours.`
        : 'This rule is Dogger’s own.'}
    </p>
    <RuleTables {ruleId} />
  {:else}
    <p class="prose">This rule is no longer in the book.</p>
  {/if}
</Dialog>
