<!-- @component A model ship and her figures, over a picture of her deck. Whoever holds it keeps the undo. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Input, ModelDesign, ShipSurvey } from '../../../electron/api/types.ts';
  import { call, messageOf } from '../../client.ts';
  import { capital } from '../../words.ts';
  import Boats from './Boats.svelte';
  import Count from './Count.svelte';
  import Crew from './Crew.svelte';
  import { hasLikeSides, mirror, moveGun, remarksOn, type Edit, type Terms } from './edits.ts';
  import Guns from './Guns.svelte';
  import LiveDeck from './LiveDeck.svelte';

  interface Props {
    name: string;
    shipClass: Input<'surveyShip'>['shipClass'];
    design: ModelDesign;
    terms: Terms;
    edit: Edit;
    /** More fields, beside her length. */
    children?: Snippet;
  }

  const { name, shipClass, design, terms, edit, children }: Props = $props();

  const { limits } = $derived(terms);
  const nation = $derived(shipClass.nation ?? '');
  let survey = $state.raw<ShipSurvey | null>(null);
  let names = $state.raw<string[]>([]);
  let problem = $state<string | null>(null);
  let ringed = $state<number | null>(null);
  let wantsAlike = $state(true);
  const alike = $derived(wantsAlike && hasLikeSides(design));
  /** A slow answer must not replace a later one. */
  const turns = { asked: 0, shown: 0 };

  $effect(() => {
    const turn = ++turns.asked;
    call('surveyShip', { name, shipClass, design }).then((sent) => {
      if (turn > turns.shown) [survey, problem, turns.shown] = [sent, null, turn];
    }, complain);
  });
  $effect(() => {
    call('crewNames', { nation, ship: name }).then((sent) => (names = sent), complain);
  });

  function complain(error: unknown): void {
    problem = messageOf(error);
  }

  function makeAlike(wanted: boolean): void {
    wantsAlike = wanted;
    if (wanted) edit((each) => mirror(each, limits.guns));
  }
</script>

<div class="editor">
  <section class="card hull" aria-label="Hull">
    <div class="row fields">
      <label class="labelled">
        Length, cm
        <Count
          label="Length, cm"
          value={design.lengthCm}
          least={limits.leastCm}
          most={limits.mostCm}
          onset={(lengthCm) => edit((each) => (each.lengthCm = lengthCm), 'length')}
        />
      </label>
      {@render children?.()}
    </div>
    {#if survey}
      {const { size, moveCm, points } = $derived(survey.shown)}
      <dl aria-live="polite" title="By her length, under SKM-1">
        {#each [['Size', capital(size)], ['Move', `${moveCm} cm`], ['Each side', points.port], ['Each end', points.bow], ['Rigging', points.rigging]] as [what, figure] (what)}
          <div>
            <dt class="aside">{what}</dt>
            <dd>{figure}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  </section>
  <div class="fittings">
    <Guns {design} {terms} {edit} {alike} onalike={makeAlike} />
    <Boats {design} {terms} {edit} />
  </div>
  <div class="crew">
    <Crew {design} {terms} {edit} {names} onlook={(figure) => (ringed = figure)} />
  </div>
  <div class="water">
    {#if survey}
      <LiveDeck
        {survey}
        guns={design.guns}
        {ringed}
        onmove={(gun, along, gesture) => edit((each) => moveGun(each, gun, along, alike), gesture)}
      />
    {/if}
    <p class="row">
      <span class="aside">Drag a gun to where it stands, or Tab to it and use the arrows.</span>
      <span class="warning" role="status">{problem ?? remarksOn(design).join(' ')}</span>
    </p>
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template:
      'hull crew' auto
      'water crew' minmax(150px, 1fr)
      'fittings crew' auto / minmax(700px, 1fr) clamp(476px, 30vw, 560px);
    gap: 10px;
    overflow: auto;
  }

  .hull {
    display: flex;
    grid-area: hull;
    align-items: end;
    justify-content: space-between;
    flex-wrap: wrap;
    gap: 4px 12px;
    padding-block: 6px 8px;
  }

  .fields {
    flex-wrap: nowrap;
    gap: 8px;
    white-space: nowrap;
  }

  .fields :global(select) {
    max-width: 106px;
    padding: 2px;
  }

  dl {
    display: flex;
    gap: 12px;
    margin: 0;
    white-space: nowrap;
  }

  dd {
    margin: 0;
    font: 600 19px/1.3 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .fittings {
    display: grid;
    grid-area: fittings;
    grid-template-columns: minmax(auto, 5fr) minmax(0, 6fr);
    gap: 10px;
  }

  .crew {
    display: grid;
    grid-area: crew;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    contain: size;
  }

  .water {
    position: relative;
    grid-area: water;
    border: 1px solid var(--line);
    border-radius: 7px;
  }

  .water p {
    position: absolute;
    inset: auto 10px 4px;
    justify-content: space-between;
    row-gap: 0;
    pointer-events: none;
  }
</style>
