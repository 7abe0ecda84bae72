<!-- @component What is needed to play a skirmish by hand: its terms, movement, and the fire of its weapons. -->
<script lang="ts">
  import type { Briefing } from '../../../electron/api/types.ts';
  import { termsInWords } from '../../room/skirmish/wording.ts';
  import { capital } from '../../words.ts';

  const { rules, names }: { rules: NonNullable<Briefing['skirmish']>; names: string[] } = $props();

  const { terms, sailing, changeCm, swingTurns, rowerCm, outCm, bandsCm, fire } = $derived(rules);
  const shares = $derived(Object.entries(sailing).map(([point, share]) => `${point} × ${share}`));
</script>

<section class="stack" aria-label="Skirmish rules">
  <h3 class="heading">Under the skirmish rules</h3>
  {#if termsInWords(terms, names).length > 0}
    <p>
      {termsInWords(terms, names).join(' ')}
      {#if terms.cuttingOut !== undefined}She is out in open water, beyond gunshot and {outCm} cm from
        her berth.{/if}
    </p>
  {/if}
  <p>
    Her move is nothing head to wind, and by our own table {shares.join(', ')} (SKM-2). Each {changeCm}
    cm sailed earns a change of 45°, and one on the anchor takes {swingTurns} turns (SKM-3). A boat moves
    {rowerCm} cm for each rower (SKM-4). Roll for side effects at each 10 points that a section loses
    (SKM-9). On the result form, her hull is her worst section.
  </p>
  <table class="ruled">
    <caption class="aside">
      Chance in a hundred / points. Rows in bold are the published ones (SKM-8), and the rest are
      house rules (SKM-10).
    </caption>
    <thead>
      <tr>
        <th>Range, cm</th>
        {#each bandsCm as toCm, band (toCm)}
          <th class="figure">{(bandsCm[band - 1] ?? -1) + 1}–{toCm}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each fire as { weapon, shot, cells, published } (`${weapon} ${shot}`)}
        <tr class={{ published }}>
          <th scope="row">{capital(weapon)}{shot && `, ${shot}`}</th>
          {#each bandsCm as toCm, band (toCm)}
            {const cell = $derived(cells[band])}
            <td class="figure">{cell ? `${cell.pct}/${cell.points}` : '–'}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    gap: 4px;
    break-inside: avoid;
  }

  caption {
    caption-side: bottom;
    font-size: 11px;
    text-align: left;
  }

  .ruled :is(th, td) {
    padding: 1px 5px;
  }

  .ruled .published > * {
    font-weight: 600;
  }
</style>
