<!-- @component WAR-1: every report of the war and every signal of ours, and a way to act on one. -->
<script lang="ts">
  import type { Pursuit, Signal, Tray } from '../../electron/api/types.ts';
  import { revealAddressOf } from '../address.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { wanted } from './wanted.svelte.ts';
  import Pursuits from './Pursuits.svelte';
  import { keyOf, SignalLog, TRAYS } from './signal-log.svelte.ts';
  import SignalChart from './SignalChart.svelte';
  import SignalList from './SignalList.svelte';
  import SignalSheet from './SignalSheet.svelte';

  const sitting = getSitting();
  const log = new SignalLog(sitting);
  const { plot, revision } = $derived(sitting.desk);
  const hasWireless = !sitting.desk.view.signals;
  const trays = [
    [null, 'All reports'],
    ...Object.entries(TRAYS).filter(([tray]) => hasWireless || tray !== 'wireless'),
  ] as [Tray | null, string][];

  const keyed = $derived(
    (log.signals ?? []).map((signal, index) => ({ signal, key: keyOf(signal, index) })),
  );
  const onChart = $derived(keyed.filter(({ signal }) => currentOf(signal)));
  const earlier = $derived(keyed.filter(({ signal }) => !currentOf(signal)));
  const chosen = $derived(keyed.find(({ key }) => key === wanted.key) ?? onChart[0] ?? earlier[0]);
  const current = $derived(chosen && currentOf(chosen.signal));
  let pursuit = $state.raw<Pursuit | null>(null);

  function currentOf(signal: Signal): (typeof plot.reports)[number] | undefined {
    return signal.kind === 'received'
      ? plot.reports.find(({ id }) => id === signal.report.id)
      : undefined;
  }

  $effect(() => {
    if (revision) void log.read(null);
  });
  $effect(() => () => (wanted.key = null));
</script>

<div class="signals">
  <section class="log" aria-label="The signal log">
    <div class="row filters">
      <div class="row" role="group" aria-label="Source">
        {#each trays as [tray, name] (tray)}
          <button
            class="button small"
            aria-pressed={log.tray === tray}
            onclick={() => (log.tray = tray)}
          >
            {name}
          </button>
        {/each}
      </div>
      <input
        class="field"
        type="search"
        maxlength="200"
        aria-label="Find a square, place, ship or source"
        placeholder="Find… ( / )"
        aria-keyshortcuts="/"
        bind:value={log.words}
      />
    </div>
    <div class="pages">
      {#if keyed.length > 0}
        <SignalList
          {onChart}
          {earlier}
          chosen={chosen?.key}
          onchoose={(key: string) => (wanted.key = key)}
        />
      {:else if log.signals && !log.searching}
        <p class="prose empty">
          {log.tray !== null || log.words.trim() !== ''
            ? 'No signal answers to that.'
            : `Nothing has been heard of the enemy yet. Send ships to sea and let the clock run: every sighting, ${hasWireless ? 'intercepted signal' : 'message from the coast'} and rumour will be filed here.`}
        </p>
      {/if}
      <div class="row foot">
        {#if log.searching}
          <p class="aside" role="status">Looking back through turn {log.nextTurn}…</p>
        {:else if log.nextTurn !== null}
          <button class="button" onclick={() => log.read(log.nextTurn)}>Earlier signals</button>
        {/if}
        <a class="link" href={revealAddressOf(sitting.id)}>The reveal: see what really happened</a>
      </div>
    </div>
  </section>
  <section class="detail" aria-label="The chosen signal">
    <SignalChart signal={chosen?.signal} {current} {pursuit} />
    {#if chosen}
      <div class="stack sheet">
        <SignalSheet signal={chosen.signal} {current} />
        {#if current?.atSea}<Pursuits report={current} bind:shown={pursuit} />{/if}
      </div>
    {/if}
  </section>
</div>

<style>
  .signals {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr);
  }

  .log,
  .detail {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .detail {
    grid-template-rows: minmax(200px, 40%) minmax(0, 1fr);
    border-left: 1px solid var(--line);
  }

  .detail:not(:has(.sheet)) {
    grid-template-rows: minmax(0, 1fr);
  }

  .filters {
    padding: 10px 14px;
    border-bottom: 1px solid var(--line);
  }

  input {
    flex: 1 1 100px;
    min-width: 0;
    padding-block: 3px;
  }

  .pages,
  .sheet {
    overflow-y: auto;
    padding: 0 14px 14px;
    scrollbar-width: thin;
  }

  .sheet {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  .empty {
    max-width: 480px;
    margin: 24px 0;
  }

  .foot {
    justify-content: space-between;
    margin-top: 12px;
  }
</style>
