<!-- @component What the orders will bring in the coming turn: her move, its risks, and her fire. -->
<script lang="ts">
  import type { Prospect } from '../../../../electron/api/types.ts';
  import { capital, particulars, span } from '../../../words.ts';
  import { getOrders } from '../../orders/orders.svelte.ts';
  import Outlook from '../../orders/Outlook.svelte';
  import { centimetres } from '../../sailing/wind/wind.ts';
  import { getTable } from '../../table.svelte.ts';
  import { stateOf } from '../record.ts';
  import { dice, facesFrom, groundingInWords, nameAt } from '../wording.ts';
  import { foresightOf } from './foresight.ts';

  const HELMS = {
    steady: null,
    shallow: 'shallow turn',
    sharp: 'sharp turn',
  };

  const table = getTable();
  const orders = getOrders();
  const foresight = $derived(foresightOf(orders, orders.unit?.ships[0]?.ship ?? -1));

  function isFullSail({ reason, by }: Prospect['shots'][number]['modifiers'][number]): boolean {
    return reason === 'Under full sail' && by < 0;
  }

  /** GPT-7: to a ship aground, the kedge is all that matters. */
  const kedge = $derived.by(() => {
    const place = orders.unit?.ships[0]?.ship ?? -1;
    const boat = orders.unit?.controls.find(({ id }) => id === `${place}/boat`);
    const isFree = boat?.value === 'return' || boat?.value === 'kedge';
    return isFree && stateOf(table.standings[place])?.aground ? boat.hint : undefined;
  });

  function moveInWords(prospect: Prospect): string {
    const { manner, pointOfSail, movedCm, inertiaCm, helm, missStaysPct } = prospect;
    if (manner === 'lying') return 'She lies still';
    if (helm === 'tack') return `She tacks: ${Math.round(missStaysPct)}% to miss stays`;
    const underSail = movedCm > inertiaCm ? pointOfSail : 'inertia';
    return particulars(
      `${capital(manner === 'sailing' ? underSail : manner)}${movedCm > 0 ? ` ${centimetres(movedCm)}` : ''}`,
      manner === 'sailing' && HELMS[helm],
    );
  }
</script>

{#if foresight}
  {const { prospect, risk } = $derived(foresight)}
  <Outlook>
    <li>{kedge ?? moveInWords(prospect)}</li>
    {#if prospect.groundingPct > 0}
      <li title={risk?.words}>
        <b class="danger">{groundingInWords(prospect.groundingPct)}</b>
        {#if risk?.why === 'rolls'}
          <span>
            on {risk.groundsOn > 1 ? '' : 'a '}{span({
              from: 1,
              to: risk.groundsOn,
            })}{risk.withPilot ? ', twice' : ''}
          </span>
        {/if}
      </li>
    {:else if risk && risk.why !== 'still'}
      <li title={risk.words}>
        {risk.why === 'towed' ? 'No risk of grounding' : 'In the pilot’s track: no roll'}
      </li>
    {/if}
    {#if prospect.meets !== null}
      <li>
        <b class="danger">Runs aboard <i>{nameAt(table.replay, prospect.meets)}</i></b>
      </li>
    {/if}
    {#if prospect.grapples !== undefined}
      <li><span>Near enough to grapple <i>{nameAt(table.replay, prospect.grapples)}</i></span></li>
    {/if}
    {#if prospect.isSpent}
      <li>Her shot is spent</li>
    {:else if prospect.loadingTurns}
      <li>
        Loading {prospect.loadingTurns === 1 ? 'this turn' : `for ${prospect.loadingTurns} turns`}
      </li>
    {:else if prospect.cannotBear && prospect.shots.length === 0}
      <li>No gun will bear</li>
    {/if}
    {#each prospect.shots as shot (shot.arc)}
      <li>
        <span>
          {shot.rake ? 'Rakes' : 'Fires on'} <i>{nameAt(table.replay, shot.target)}</i>
        </span>
        <b>{dice(shot.dice)}, {facesFrom(shot.hitsOn)}</b>
      </li>
    {/each}
    {#if prospect.withheld}
      {const { target, band } = $derived(prospect.withheld)}
      <li><span>Holds fire: <i>{nameAt(table.replay, target)}</i> at {band} range</span></li>
    {/if}
    {#if prospect.shots.some(({ modifiers }) => modifiers.some(isFullSail))}
      <li>Full sail spoils her aim: S shortens it</li>
    {/if}
  </Outlook>
{/if}
