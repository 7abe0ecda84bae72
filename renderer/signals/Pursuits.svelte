<!-- @component FOR-1: each force with what it would take to go after a report, soonest first. -->
<script lang="ts">
  import type { Pursuit, WordedReport } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { getPlotter } from '../chart/plotter.svelte.ts';
  import { call } from '../client.ts';
  import { capital, duration, particulars, when } from '../words.ts';
  import { interceptBy } from './chase.ts';
  import { hasBeenTold } from './held.ts';
  import { oddsInWords } from './wording.ts';

  let { report, shown = $bindable() }: { report: WordedReport; shown: Pursuit | null } = $props();

  const COAL_WARNINGS = { enough: null, 'no return': 'cannot get home', 'runs dry': 'runs dry' };

  const sitting = getSitting();
  const plotter = getPlotter();
  const { view, revision } = $derived(sitting.desk);
  const reportId = $derived(report.id);
  let pursuits = $state.raw<Pursuit[] | null>(null);
  const able = $derived(pursuits?.filter(({ chase }) => chase !== null) ?? []);
  /** Where there is no wireless, the sheet above has said who has not been told. */
  const unable = $derived(
    pursuits?.filter(
      ({ chase, forceId }) => chase === null && (!view.signals || hasBeenTold(report, forceId)),
    ) ?? [],
  );

  async function send(kind: 'intercept' | 'shadow', { forceId, name }: Pursuit): Promise<void> {
    plotter.drop();
    const command =
      kind === 'shadow' ? { kind, forceId, reportId } : interceptBy(view, forceId, reportId);
    if (!(await sitting.order(command))) return;
    const act = (): void => void sitting.play('undo');
    sitting.notice = { text: `${name} is ordered to ${kind}.`, remedy: { label: 'Undo', act } };
  }

  $effect(() => {
    let wanted = sitting.free && revision !== '';
    if (wanted) {
      void sitting.attempt(call('pursuits', { id: sitting.id, reportId })).then((found) => {
        if (!wanted) return;
        pursuits = found;
        shown = found?.[0] ?? null;
      });
    }
    return () => {
      wanted = false;
      pursuits = null;
      shown = null;
    };
  });
</script>

<h3 class="eyebrow">Send a force after them</h3>
{#if !sitting.free}
  <p class="aside">
    {view.finished ? 'The verdict is in.' : 'A decision is waiting on the chart. Settle it first.'}
  </p>
{:else if able.length > 0}
  <table class="ruled">
    <thead>
      <tr>
        <th scope="col">Force</th>
        <th scope="col">Meets</th>
        <th scope="col">{capital(view.words.fuel)} then</th>
        <th scope="col">Odds</th>
        <th scope="col"><span class="unseen">Order</span></th>
      </tr>
    </thead>
    <tbody>
      {#each able as pursuit (pursuit.forceId)}
        {const { name, ships, chase, odds, coalNowPct } = $derived(pursuit)}
        {#if chase}
          <tr
            class={{ shown: shown === pursuit }}
            onpointerenter={() => (shown = pursuit)}
            onfocusin={() => (shown = pursuit)}
          >
            <th scope="row"><b>{name}</b><span class="aside">{ships}</span></th>
            <td>
              {#if chase.meets === null}
                Too far off
              {:else}
                in {duration(chase.meets - view.now)}
                <span class="aside">
                  {particulars(
                    when(chase.meets, view.now),
                    view.words.voice === 'steam' && `${chase.speedKn} kn`,
                  )}
                </span>
              {/if}
            </td>
            <td>
              {chase.coalPct}%
              <span class={chase.coal === 'enough' ? 'aside' : 'warning'}>
                {COAL_WARNINGS[chase.coal] ?? `${coalNowPct}% now`}
              </span>
            </td>
            <td>
              {odds === null ? 'Unknown' : oddsInWords(odds)}
              {#if odds !== null && odds < 1}<span class="warning">against us</span>{/if}
            </td>
            <td>
              <div class="row">
                <button
                  class="button small"
                  aria-label="Intercept with {name}"
                  onclick={() => send('intercept', pursuit)}
                >
                  Intercept
                </button>
                <button
                  class="button small"
                  aria-label="Shadow with {name}"
                  onclick={() => send('shadow', pursuit)}
                >
                  Shadow
                </button>
              </div>
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
{:else if pursuits && unable.length === 0 && report.heldBy !== null}
  <p class="aside">No other force can go until it has been told.</p>
{/if}
{#each unable as { forceId, name, refusal } (forceId)}
  <p class="aside"><b>{name}</b> cannot go. {refusal}</p>
{/each}

<style>
  b {
    font-weight: 600;
  }

  td {
    white-space: nowrap;
  }

  tbody span {
    display: block;
  }

  .shown {
    background: var(--card);
  }

  .row {
    flex-wrap: nowrap;
    justify-content: end;
  }
</style>
