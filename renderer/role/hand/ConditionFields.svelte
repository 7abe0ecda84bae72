<script lang="ts">
  import { getSitting } from '../../campaign/sitting.svelte.ts';
  import { calibre, capital } from '../../words.ts';
  import Figure from './Figure.svelte';
  import { repaired, stored } from './forms.ts';
  import { getHand } from './hand.svelte.ts';

  const sitting = getSitting();
  const hand = getHand();
  const { form, reach, ship } = $derived(hand);
  const figures = $derived(form?.figures);
</script>

{#if form && figures && reach && ship}
  <div class="fields">
    <Figure label="Hull lost, %" max={99} bind:value={figures.hullDamagePct} />
    <Figure
      label="{ship.pounders ? 'Rigging' : 'Engines'} lost, %"
      max={100}
      bind:value={figures.engineDamagePct}
    />
    {#each ship.batteries as { count, calibreMm }, place (place)}
      <Figure
        label="{ship.pounders?.[place] ?? `${calibre(calibreMm)} guns`} lost, of {count}"
        max={count}
        bind:value={figures.gunsLost[place]}
      />
    {/each}
    {#if reach.counts.coal}<Figure
        label="{capital(sitting.desk.view.words.fuel)}, %"
        max={100}
        bind:value={figures.coalPct}
      />{/if}
    {#if ship.batteries.length > 0}
      <Figure
        label="{capital(sitting.desk.view.words.shell)}, %"
        max={100}
        bind:value={figures.shellPct}
      />
    {/if}
    {#if ship.torpedoesCarried > 0}
      <Figure label="Torpedoes" max={ship.torpedoesCarried} bind:value={figures.torpedoes} />
    {/if}
    <Figure label="Casualties" max={ship.complement} bind:value={figures.casualties} />
    {#if reach.counts.skill}<Figure
        label="Crew’s skill"
        max={100}
        bind:value={figures.skill}
      />{/if}
  </div>
  <label class="row">
    <input type="checkbox" bind:checked={figures.bottomTorn} /> Her bottom is torn
  </label>
  <div class="row">
    <button type="button" class="button small" onclick={() => (form.figures = repaired(figures))}>
      Repair everything
    </button>
    <button
      type="button"
      class="button small"
      onclick={() => (form.figures = stored(figures, ship))}
    >
      Full stores and crew
    </button>
  </div>
{/if}
