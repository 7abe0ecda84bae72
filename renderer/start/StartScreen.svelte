<script lang="ts">
  import icon from '../../assets/icons/dogger.svg';
  import type { Input, Output, RoomBattle } from '../../electron/api/types.ts';
  import {
    addressOf,
    backupsAddressOf,
    earlierAddressOf,
    scenarioIn,
    workshopAddressOf,
  } from '../address.ts';
  import { endSitting } from '../briefing/absence.ts';
  import { call, messageOf } from '../client.ts';
  import About from '../dialogs/About.svelte';
  import { beginBattle, type Place } from '../room/begin.ts';
  import BattleList from './BattleList.svelte';
  import BattleRoom from './BattleRoom.svelte';
  import { isScenarioFile, takeFile, takeScenario } from './campaign-files.ts';
  import CampaignList from './CampaignList.svelte';
  import NewCampaign from './NewCampaign.svelte';
  import TakeUp from './TakeUp.svelte';

  const OWN_AWAITED_MS = 300;

  let library = $state.raw<Output<'library'> | null>(null);
  let readyMade = $state.raw<Output<'readyMade'>>([]);
  let drawing = $state.raw<Output<'chart'> | null>(null);
  let own = $state.raw<Output<'ownScenarios'>>([]);
  let ownName = $state(scenarioIn(location.hash));
  let takingUp = $state(false);
  let problem = $state<string | null>(null);
  let busy = $state<string | null>(null);
  let about = $state(false);
  let picker: HTMLInputElement | undefined = $state();

  const campaigns = $derived(library?.campaigns.filter(({ summary }) => !summary?.room) ?? []);
  const battles = $derived(library?.campaigns.filter(({ summary }) => summary?.room) ?? []);

  endSitting();
  load().catch((error: unknown) => (problem = messageOf(error)));

  /** Scenarios that have to be checked afresh join the screen when they are ready, unless one is asked for. */
  async function load(): Promise<void> {
    const found = await Promise.all([
      call('library', {}),
      call('readyMade', {}),
      call('chart', {}),
    ]);
    const offered = call('ownScenarios', {}).then((offers) => (own = offers));
    const waited = new Promise((go) => setTimeout(go, OWN_AWAITED_MS));
    await (ownName === null ? Promise.race([offered, waited]) : offered);
    [library, readyMade, drawing] = found;
    await offered;
  }

  async function enter(
    doing: string,
    find: () => Promise<string>,
    at: (id: string) => string = addressOf,
  ): Promise<void> {
    if (busy) return;
    busy = doing;
    problem = null;
    try {
      location.hash = at(await find());
    } catch (error) {
      problem = messageOf(error);
      busy = null;
    }
  }

  function begin(input: Input<'create'>): void {
    const takenUp = own.find(({ name }) => name === input.ownScenario)?.takenUp;
    const create = async (): Promise<string> => (await call('create', input)).id;
    const chosen =
      own.find(({ name }) => name === input.ownScenario) ??
      library?.scenarios.find(({ id }) => id === input.scenarioId);
    void enter(
      chosen?.age === 'sail' ? 'Weighing anchor…' : 'Raising steam…',
      create,
      takenUp ? earlierAddressOf : addressOf,
    );
  }

  function fight(battle: RoomBattle, side: Place): void {
    void enter('Clearing for action…', () => beginBattle(battle, side));
  }

  async function offer(file: File): Promise<void> {
    [busy, problem] = [`Checking ${file.name}…`, null];
    try {
      const name = await takeScenario(file);
      own = await call('ownScenarios', {});
      ownName = name;
    } catch (error) {
      problem = messageOf(error);
    }
    busy = null;
  }

  function open(files: FileList | null | undefined): void {
    const file = files?.[0];
    if (file && isScenarioFile(file)) void offer(file);
    else if (file) void enter(`Checking ${file.name}…`, () => takeFile(file));
    if (picker) picker.value = '';
  }
</script>

<svelte:head><title>Dogger</title></svelte:head>
<svelte:body ondrop={(event: DragEvent) => open(event.dataTransfer?.files)} />

<header>
  <img src={icon} alt="" width="84" height="84" />
  <div>
    <h1>Dogger</h1>
    <p>Solo naval campaigns in the North Sea, or a sea of your own</p>
  </div>
  <a class="button" href={workshopAddressOf('fleets')}>Your fleets</a>
  <a class="button" href={workshopAddressOf('scenarios')}>Your scenarios</a>
  <a class="button" href={workshopAddressOf('seas')}>Your seas</a>
  <a class="button" href={workshopAddressOf('shipyard')}>Shipyard</a>
  <a class="button" href={workshopAddressOf('ships')}>Ships and crews</a>
  <button class="button" onclick={() => (about = true)}>About</button>
</header>

<main>
  {#if problem}<p class="card problem" role="alert">{problem}</p>{/if}
  {#if library && drawing}
    <section class="stack" aria-labelledby="new">
      <h2 id="new" class="eyebrow">New campaign</h2>
      <NewCampaign
        scenarios={library.scenarios}
        {own}
        bind:ownName
        {drawing}
        first={campaigns.length === 0}
        onbegin={begin}
      />
    </section>
    <section class="stack" aria-labelledby="room">
      <h2 id="room" class="eyebrow">Battle room</h2>
      <BattleRoom battles={readyMade} onbegin={fight} />
    </section>
    <section class="stack" aria-labelledby="continue">
      <div class="heads">
        <h2 id="continue" class="eyebrow">Continue</h2>
        <a class="link" href={backupsAddressOf()}>Backups</a>
      </div>
      <CampaignList {campaigns} />
      <button class="button taking-up" onclick={() => (takingUp = true)}>
        Continue a war I have already begun…
      </button>
      {#if battles.length > 0}
        <h2 class="eyebrow battles">Your battles</h2>
        <BattleList {battles} />
      {/if}
      <div class="row">
        <button class="button" onclick={() => picker?.click()}>Open a file…</button>
        <span class="aside" role="status">
          {busy ?? 'or drop a campaign or a scenario here. A copy joins the list.'}
        </span>
      </div>
      <input
        type="file"
        hidden
        accept=".dogger,.dogger-scenario"
        bind:this={picker}
        onchange={() => open(picker?.files)}
      />
      <p class="aside folder">Everything is saved as you play, in {library.folder}</p>
    </section>
  {/if}
</main>

{#if takingUp}<TakeUp onclose={() => (takingUp = false)} />{/if}
{#if about}<About onclose={() => (about = false)} />{/if}

<style>
  header,
  main {
    padding-inline: max(24px, (100% - 1400px) / 2);
  }

  header {
    display: flex;
    align-items: center;
    gap: 16px;
    padding-block: clamp(12px, 4vh - 8px, 48px);
    border-bottom: 3px solid var(--brass);
    background: var(--navy);
    color: #f7f3e8;
  }

  header div {
    flex: 1;
  }

  h1 {
    font: 600 46px/1 var(--serif);
  }

  header p {
    color: #c3ccda;
    font: italic 20px var(--serif);
  }

  header .button {
    border-color: #5c6b82;
    background: none;
    color: inherit;
  }

  header .button:hover {
    color: var(--ink);
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 7.4fr) minmax(0, 5.6fr) minmax(0, 3.7fr);
    gap: 16px 24px;
    padding-block: 24px;
  }

  @media (width < 1100px) {
    main {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }
  }

  .problem {
    grid-column: 1 / -1;
  }

  .heads {
    display: flex;
    justify-content: space-between;
  }

  .heads a {
    margin-block: -2px;
    color: var(--own);
  }

  .taking-up {
    white-space: normal;
  }

  .battles {
    margin-top: 8px;
  }

  .folder {
    overflow-wrap: anywhere;
  }
</style>
