<!-- @component What the orders will bring in the coming turn: her move, its risks, and her fire. -->
<script lang="ts">
  import ProseText from '../../../log/ProseText.svelte';
  import Outlook from '../../orders/Outlook.svelte';
  import { getOrders } from '../../orders/orders.svelte.ts';
  import { getTable } from '../../table.svelte.ts';
  import { nameOf } from '../../wording.ts';
  import { warningsOf } from '../plan/notices.ts';
  import { pieceOf } from '../record.ts';
  import { connedBy, prospectOf, shotsOf } from './foresight.ts';
  import { gunOrderOf } from './gun-orders.ts';
  import { linesInWords, moveInWords, silenceOf } from './outlook.ts';

  const table = getTable();
  const orders = getOrders();
  const { replay } = $derived(table);
  const prospect = $derived(prospectOf(orders, connedBy(orders)));
</script>

{#if prospect}
  {const { grapple, guns, ship } = $derived(prospect)}
  <Outlook>
    {#if pieceOf(replay, ship)?.kind !== 'site'}<li>{moveInWords(replay, prospect)}</li>{/if}
    {#each warningsOf(replay, prospect) as warning (warning)}<li>
        <b class="danger">{warning}</b>
      </li>{/each}
    {#if grapple}
      <li>
        <span>Grapples <i>{nameOf(replay, grapple.ship)}</i></span><b>
          {Math.round(grapple.chancePct)}%
        </b>
      </li>
    {/if}
    {#each linesInWords(replay, shotsOf(guns)) as { who, odds }, order (order)}
      <li><span><ProseText prose={who} /></span><b>{odds}</b></li>
    {:else}
      {#if orders.unit && gunOrderOf(orders.unit, 'all', 'when')}<li>{silenceOf(guns)}</li>{/if}
    {/each}
  </Outlook>
{/if}
