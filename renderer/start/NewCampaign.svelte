<script lang="ts">
  import type { ChartDrawing, Input, Offer, OwnOffer } from '../../electron/api/types.ts';
  import { workshopAddressOf } from '../address.ts';
  import HouseRulesChoice from '../tables/house/HouseRulesChoice.svelte';
  import { counted } from '../words.ts';
  import FromModels from '../workshop/fleets/models/FromModels.svelte';
  import MoreChoices from './MoreChoices.svelte';
  import OwnScenarios from './OwnScenarios.svelte';
  import { asked, usualTerms } from './terms.ts';
  import Vignette from './Vignette.svelte';

  interface Props {
    scenarios: Offer[];
    own: OwnOffer[];
    /** The name of the player's own scenario that is chosen, if one is. */
    ownName: string | null;
    drawing: ChartDrawing;
    /** There is no campaign to continue, so this is the thing to do. */
    first: boolean;
    onbegin: (input: Input<'create'>) => void;
  }

  let { scenarios, own, ownName = $bindable(), drawing, first, onbegin }: Props = $props();

  const UMPIRE = {
    id: 'umpire',
    name: 'Umpire',
    briefing:
      'The program plays both sides, and you see everything: both fleets, what each has heard, and every die. Take any force in hand when you please, and fight each battle on screen or on your own table.',
  };

  let scenarioId = $derived(scenarios[0]?.id ?? '');
  const mine = $derived(own.find(({ name }) => name === ownName));
  const unfinished = $derived(mine?.problems[0]);
  const scenario = $derived(mine ?? scenarios.find(({ id }) => id === scenarioId));
  const underSail = $derived(scenario?.age === 'sail');
  const roles = $derived([...(scenario?.sides ?? []), UMPIRE]);
  let chosen = $state<string | null>(null);
  const role = $derived(roles.find(({ id }) => id === chosen) ?? roles[0] ?? UMPIRE);
  let name = $state('');
  let seed = $state('');
  let terms = $state(usualTerms());
  let extras = $state<Partial<Input<'create'>>>({});

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onbegin({
      scenarioId,
      ownScenario: mine?.name,
      side: role.id,
      name,
      seed,
      ...asked(terms),
      ...extras,
      ...(underSail && { fromModels: false }),
    });
  }
</script>

<form class={['card stack', own.length > 0 && 'crowded']} onsubmit={submit}>
  <fieldset class="tiles scenarios">
    <legend class="unseen">Scenario</legend>
    {#each scenarios as offer (offer.id)}
      {const { id, title, lengthHours, sides } = $derived(offer)}
      <label class="tile scenario">
        <input
          type="radio"
          name="scenario"
          aria-label={title}
          checked={!mine && id === scenarioId}
          onchange={() => ([scenarioId, ownName] = [id, null])}
        />
        <Vignette
          {offer}
          {drawing}
          own={(sides.find((side) => side.id === role.id) ?? sides[0])?.id ?? ''}
        />
        <span class="title">{title.replace(/^The |, \d{4}$/g, '')}</span>
        <span class="aside">{counted(lengthHours / 24, 'day')}</span>
      </label>
    {/each}
    {#if own.length > 0}
      <OwnScenarios
        offers={own}
        chosen={mine}
        northSea={drawing}
        side={role.id}
        onchoose={(name) => (ownName = name)}
      />
    {/if}
  </fieldset>
  <p class="prose premise">
    {#if unfinished}It cannot be begun yet. {unfinished}{:else}{scenario?.premise}{/if}
    {#if mine}<a class="link" href={workshopAddressOf('scenarios', mine.name)}>
        Open it in the editor
      </a>{/if}
  </p>

  <fieldset class="tiles">
    <legend class="unseen">Your side</legend>
    {#each roles as { id, name: title } (id)}
      <label class="tile side heading">
        <input type="radio" name="side" checked={id === role.id} onchange={() => (chosen = id)} />
        {title}
      </label>
    {/each}
  </fieldset>
  {#if role.briefing}<p class="prose briefing">{role.briefing}</p>{/if}

  <div class="fields">
    <label class="labelled">
      Name
      <input class="field" maxlength="100" placeholder={scenario?.title} bind:value={name} />
    </label>
    <label class="labelled">
      Seed
      <input
        class="field"
        maxlength="100"
        placeholder="Empty: fresh dice"
        title="The same seed and the same orders give the same campaign."
        bind:value={seed}
      />
    </label>
    <button class={['button', (first || mine) && 'primary']} disabled={unfinished !== undefined}>
      Begin the campaign
    </button>
  </div>
  <MoreChoices bind:terms {underSail} umpire={role === UMPIRE} />
  {#if !underSail}
    <FromModels bind:extras enemies={scenario?.sides.filter(({ id }) => id !== role.id) ?? []} />
  {/if}
  <HouseRulesChoice bind:extras />
</form>

<style>
  form {
    gap: clamp(10px, 1.5vh, 16px);
    padding: 16px 18px 12px;
  }

  .tiles {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }

  .scenarios {
    grid-auto-flow: row;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }

  .tile {
    border: 1px solid var(--edge);
    border-radius: 6px;
    cursor: pointer;
  }

  .tile:hover {
    border-color: var(--own);
  }

  .tile:has(:checked) {
    border-color: var(--own);
    box-shadow: 0 0 0 1px var(--own);
  }

  .scenario {
    position: relative;
    display: grid;
    align-content: start;
    overflow: hidden;
    padding-bottom: 6px;
  }

  .scenario input {
    position: absolute;
    margin: 6px;
  }

  .scenario span {
    padding-inline: 8px 4px;
  }

  .title {
    padding-top: 5px;
    font: 600 16px/1.15 var(--serif);
  }

  .premise {
    min-height: 2lh;
  }

  .premise a {
    white-space: nowrap;
  }

  .side {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
  }

  .side input {
    margin: 0;
  }

  .briefing {
    min-height: 6lh;
    padding-left: 12px;
    border-left: 2px solid var(--line);
    font-size: 16px;
    font-style: italic;
  }

  .crowded .briefing {
    min-height: 4lh;
  }

  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    align-items: end;
    gap: 8px;
  }
</style>
