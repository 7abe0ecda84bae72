<!-- @component One ship in full. -->
<script lang="ts">
  import RulingButtons from '../role/hand/RulingButtons.svelte';
  import { capital } from '../words.ts';
  import { getBoard } from './board.svelte.ts';
  import { gaugesOf } from './gauges.ts';
  import Naming from './Naming.svelte';
  import OwnValues from './OwnValues.svelte';
  import Regrouping from './Regrouping.svelte';
  import Service from './Service.svelte';
  import Silhouette from './Silhouette.svelte';
  import { absenceOf, anachronismInWords, classInWords, days } from './wording.ts';

  const { shipId }: { shipId: string } = $props();

  const LOW_PCT = 35;
  const board = getBoard();
  const { sitting } = board;
  const { view } = $derived(sitting.desk);
  const ship = $derived(board.shipOf(shipId));
  const sheet = $derived(board.list?.sheets[shipId]);
  const gone = $derived(board.list?.roll.find(({ id }) => id === shipId));
  const plate = $derived(board.list?.classes[ship?.classId ?? gone?.classId ?? '']);
  const force = $derived(board.forceWith(shipId));
  const absence = $derived(absenceOf(view, shipId));
  const isAwaited = $derived(
    view.fleet.reinforcements.some(({ ships }) => ships.some(({ id }) => id === shipId)),
  );
  const values = $derived(board.ownValuesOf(shipId));
  const warning = $derived(sheet && anachronismInWords(sheet));
</script>

<div class="stack">
  <div class={['seascape', { gone }]}>
    <Silhouette
      figures={plate}
      hullDamage={ship?.condition.hullDamage ?? 0}
      mastsLost={ship?.condition.mastsLost ?? 0}
      steaming={force?.port === null && ship?.coalT !== 0}
      large
    />
  </div>
  <div>
    <div class="title">
      <Naming
        label="Ship’s name"
        name={ship?.name ?? gone?.name ?? ''}
        aria-keyshortcuts="E"
        disabled={!sitting.free || !ship?.captain}
        rename={(name: string) =>
          sitting.reword(
            `name of ${shipId}`,
            name,
            { kind: 'rename ship', shipId, name },
            'A ship’s name',
          )}
      />
    </div>
    {#if plate}
      <p class="aside">
        {classInWords(plate)}
      </p>
    {/if}
  </div>
  {#if gone}<p>{gone.how}.</p>{/if}
  {#if absence}<p>{absence}.</p>{/if}
  {#if warning}<p class="warning">{warning}</p>{/if}
  {#if force && board.commands(force)}<Regrouping {force} />{/if}
  {#if ship && sheet && plate}
    <dl>
      {#each gaugesOf(ship, sheet, plate, view.words) as { title, pct, text }, place (place)}
        <dt class="aside">{title}</dt>
        <dd><span class={['bar', pct < LOW_PCT && 'low']} style:--pct="{pct}%"></span>{text}</dd>
      {/each}
      {#if sheet.skill !== null && board.list}
        <dt class="aside">Crew</dt>
        <dd
          title="Trained from {board.list.skills.trainedFrom}, and crack from {board.list.skills
            .crackFrom}"
        >
          <span class="bar" style:--pct="{sheet.skill}%"></span>{capital(sheet.crew)} · skill {sheet.skill}
        </dd>
      {/if}
    </dl>
    {#if force && sheet.dockWorkMin !== null && ship.needsDock}
      <p class="warning">
        {sheet.crippled ? 'She may founder at sea, the sooner in a swell or at speed. ' : ''}She
        needs {days(sheet.dockWorkMin)} in dock{sheet.keptFromDock
          ? ', but is kept out by your order until her next operation is over'
          : ''}.
      </p>
    {/if}
    {#if values.length > 0}<OwnValues name={ship.name} {values} />{/if}
    {#if ship.captain}
      <section aria-label="Her captain">
        <div class="captain">
          <span>{sheet.rank}</span>
          <Naming
            label="Captain’s name"
            name={ship.captain.name}
            disabled={!sitting.free}
            rename={(name: string) =>
              sitting.reword(
                `captain of ${shipId}`,
                name,
                { kind: 'rename captain', shipId, name },
                'A captain’s name',
              )}
          />
        </div>
        {#each sheet.traits as { name, effects } (name)}
          <p class="aside"><strong>{name}:</strong> {effects.join('; ')}.</p>
        {/each}
      </section>
    {/if}
  {/if}
  {#if ship && !isAwaited}<RulingButtons
      deeds={['move', 'condition', 'remove']}
      subject={{ shipId }}
    />{/if}
  {#if gone?.kind !== 'prize'}<Service {shipId} />{/if}
</div>

<style>
  .seascape {
    margin: -14px -16px 0;
    padding: 10px 16px 0;
    border-bottom: 10px solid color-mix(in srgb, var(--flood) 22%, var(--sea));
    background: linear-gradient(var(--card), var(--sea));
    color: var(--own);
  }

  .gone {
    color: var(--edge);
  }

  .title {
    margin-bottom: 2px;
    font: italic 600 24px/1.15 var(--serif);
  }

  dl {
    display: grid;
    grid-template-columns: minmax(70px, max-content) minmax(0, 1fr);
    align-items: center;
    column-gap: 6px;
    margin: 0;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  dd {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 0;
  }

  .bar {
    --fill: var(--own);
    flex: none;
    width: 48px;
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--fill) var(--pct), var(--line) var(--pct));
  }

  .low {
    --fill: var(--enemy);
  }

  section {
    padding-block: 6px 8px;
    border-block: 1px solid var(--line);
  }

  .captain {
    display: flex;
    align-items: baseline;
    gap: 5px;
    margin-bottom: 3px;
    font: 17px var(--serif);
    white-space: nowrap;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }
</style>
