<!-- @component The way to the umpire's hand, from the card of a ship or a force. -->
<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { DEED_NAMES, type Deed } from './forms.ts';
  import { getHand, type Subject } from './hand.svelte.ts';

  const { deeds, subject }: { deeds: [Deed, ...Deed[]]; subject: Subject } = $props();

  const sitting = getSitting();
  const hand = getHand();
</script>

{#if sitting.desk.view.role.umpire}
  <div role="group" aria-label="Rulings" class="row">
    {#each deeds as deed (deed)}
      <button class="button small" onclick={() => hand.open(deed, subject)}>
        {deed === 'add' ? 'Add a ship' : DEED_NAMES[deed]}…
      </button>
    {/each}
  </div>
{:else}
  <p>
    <button class="link" onclick={() => hand.open(deeds[0], subject)}>
      Rule on this as umpire…
    </button>
  </p>
{/if}
