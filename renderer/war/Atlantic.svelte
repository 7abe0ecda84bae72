<script lang="ts">
  import type { ForceView } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import RuleLink from '../tables/RuleLink.svelte';
  import { capital, shortDay } from '../words.ts';
  import CruiseCard from './CruiseCard.svelte';
  import ForcePicker from './ForcePicker.svelte';
  import { breakOutBy, isOceanGoing, orderable } from './sending.ts';
  import { tons } from './wording.ts';

  const sitting = getSitting();
  const { view } = $derived(sitting.desk);
  const { open, mayHunt, outward, cruises, heard } = $derived(view.war.atlantic);
  const cruisers = $derived(
    orderable(view).filter(
      (force) =>
        isOceanGoing(force) && !outward.includes(force.id) && (!mayHunt || force.port !== null),
    ),
  );
  const list = new Intl.ListFormat('en-GB');
  const leaving = $derived(
    view.forces.filter(({ id }) => outward.includes(id)).map(({ name }) => name),
  );

  function send(force: ForceView): Promise<boolean> {
    return sitting.order(mayHunt ? { kind: 'hunt', forceId: force.id } : breakOutBy(force));
  }
</script>

<section class="card stack" aria-labelledby="war-atlantic">
  <h3 class="heading" id="war-atlantic">{capital(view.gate.name)} <RuleLink rule="WAR-5" /></h3>
  {#if heard}
    <p>
      Enemy raiders sank {tons(heard.tons)} in the week to {shortDay(heard.at)}. Survivors named
      <span class="ship">{list.format(heard.ships)}</span>.
    </p>
  {:else if mayHunt}
    <p class="aside">No enemy raider has been heard of.</p>
  {/if}
  {#if cruises.length > 0}
    <ul class="stack">
      {#each cruises as cruise (cruise.id)}<CruiseCard {cruise} />{/each}
    </ul>
  {/if}
  {#if leaving.length > 0}<p>Breaking out: {list.format(leaving)}.</p>{/if}
  {#if open}
    <p class="aside">
      {mayHunt
        ? 'Cruisers in port can be sent by the Channel to hunt raiders. They are three days from home.'
        : 'Cruisers that break out from the chart prey on ocean trade, and look after themselves.'}
      {#if cruises.length > 0}The next news is due on {shortDay(view.war.nextReturn)}.{/if}
    </p>
    <ForcePicker
      forces={cruisers}
      label="Cruisers to send to {view.gate.name}"
      verb={mayHunt ? 'Send to hunt' : 'Break out'}
      onchoose={send}
    />
  {:else}
    <p class="aside">Their cruise begins if this campaign carries on into the war.</p>
  {/if}
</section>
