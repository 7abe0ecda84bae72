<!-- @component The model that the skirmish rules derive from a class. -->
<script lang="ts">
  import type { ClassCard, SailingClass } from '../../../electron/api/types.ts';
  import { call, messageOf } from '../../client.ts';
  import { capital, counted, particulars } from '../../words.ts';
  import ShipPicture from '../../workshop/ships/ShipPicture.svelte';
  import { kindOf } from '../wording.ts';
  import { gunsInWords } from './wording.ts';

  const { card }: { card: ClassCard & SailingClass } = $props();
</script>

<div class="stack sheet">
  <header>
    <h3 class="heading">{card.name}</h3>
    <p class="aside">{kindOf(card)} · {card.complement} men</p>
  </header>
  {#await call('surveyShip', { name: card.name, shipClass: card }) then survey}
    {const { size, lengthCm, moveCm, points } = $derived(survey.shown)}
    {const { crew, boats, oars, guns } = $derived(survey.design)}
    <ShipPicture {survey} />
    <p>
      {capital(size)}, <b>{lengthCm}</b> cm · move <b>{moveCm}</b> cm<br />
      Each side <b>{points.port}</b> · each end <b>{points.bow}</b> · rigging
      <b>{points.rigging}</b>
    </p>
    <p>{gunsInWords(guns)}</p>
    <p>
      {particulars(
        counted(crew.length, 'figure'),
        boats.length > 0 && counted(boats.length, 'boat'),
        oars > 0 && counted(oars, 'oar'),
      )}
    </p>
    <p class="aside">Add her to a side, and press <i>Deck and crew</i> to change any of this.</p>
  {:catch error}
    <p class="warning">{messageOf(error)}</p>
  {/await}
</div>

<style>
  .sheet {
    gap: 5px;
    font-size: 12px;
  }
</style>
