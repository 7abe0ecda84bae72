<!-- @component HND-4: all that the player needs to lay the battle out, on screen and on paper. -->
<script lang="ts">
  import type { Briefing, GroundScale } from '../../../electron/api/types.ts';
  import SpecialRules from '../../room/frigate/SpecialRules.svelte';
  import { clock, duration, longDay } from '../../words.ts';
  import { gridOf } from './diagram.ts';
  import { featuresOf } from './features.ts';
  import { closeUpOf, showsTableEdge, type Layout } from './layout.ts';
  import { offsetsOf, sizeOnTape } from './measures.ts';
  import { shortageOf } from './models.ts';
  import SetUpDiagram from './SetUpDiagram.svelte';
  import SkirmishRules from './SkirmishRules.svelte';
  import Stations from './Stations.svelte';
  import { conditionsOf, rulerOf } from './wording.ts';

  const { briefing, layout, scale }: { briefing: Briefing; layout: Layout; scale: GroundScale } =
    $props();

  const features = $derived(featuresOf(briefing, layout, scale));
  const shortage = $derived(shortageOf(briefing.models));
  const underSail = $derived(!!(briefing.sail ?? briefing.skirmish));
  const names = $derived(
    briefing.sides.toSorted((a, b) => a.place - b.place).map(({ name }) => name),
  );
  const closeUp = $derived(underSail ? null : closeUpOf(layout));
  const hasBatteries = $derived(layout.laid.some(({ piece }) => piece.rated.type === 'battery'));
</script>

<article class="stack" aria-label="Briefing">
  <header>
    <h2>{briefing.title}</h2>
    <p class="prose">
      {longDay(briefing.at)}, {clock(briefing.at)}{briefing.foughtMin > 0
        ? `, with ${duration(briefing.foughtMin)} fought already`
        : ''}.
    </p>
  </header>
  <dl>
    {#each conditionsOf(briefing, scale) as [what, how] (what)}
      <div>
        <dt class="eyebrow">{what}</dt>
        <dd>{how}</dd>
      </div>
    {/each}
  </dl>
  {#if shortage}<p class="warning">{shortage}</p>{/if}
  <figure>
    <SetUpDiagram {briefing} {layout} {features} {scale} />
    <figcaption class="aside">
      Squares are {gridOf(layout, scale).step}
      {scale.unit}, counted from the middle of the table.
      {#if layout.table}
        {showsTableEdge(layout) ? 'The heavy line is the edge' : 'This is only the middle'} of your table,
        {sizeOnTape(layout.table, scale)}.
      {/if}
      {#if !layout.fits}
        <strong>The set-up does not fit it, and needs {sizeOnTape(layout.needs, scale)}.</strong>
      {/if}
      Your ships are solid, and the enemy’s open.
      {#if hasBatteries && !underSail}A shaded circle is a battery’s blind zone, and a sector is its
        arc.{/if}
      {#if features.some(({ kind }) => kind === 'minefield')}A crossed dot marks a minefield’s
        middle, and a chain line its edge.{/if}
      {#if briefing.ground?.sands?.length}Dotted ground is {briefing.sail?.terms.inshore?.waters
          ? 'reef, which only boats can cross'
          : 'drying sand'}.{/if}
      <br />{rulerOf(briefing, scale)}.
    </figcaption>
  </figure>
  {#each briefing.sides as side (side.place)}
    <Stations {side} {layout} {scale} models={briefing.models} />
  {/each}
  <SpecialRules terms={briefing.sail?.terms} {names} />
  {#if briefing.skirmish}<SkirmishRules rules={briefing.skirmish} {names} />{/if}
  {#if closeUp}
    <figure>
      <SetUpDiagram {briefing} layout={closeUp} {features} {scale} />
      <figcaption class="aside">
        The shore, close up. Squares are {gridOf(closeUp, scale).step}
        {scale.unit}.
      </figcaption>
    </figure>
  {/if}
  {#if features.length > 0}
    <section aria-label={briefing.sail ? 'Hazards' : 'Hazards and mines'}>
      <h3 class="heading">
        {briefing.sail ? 'Hazards and channels' : 'Hazards, channels and mines'}
      </h3>
      <table class="ruled">
        <thead>
          <tr>
            <th colspan="2">Mark</th>
            <th class="figure" colspan="2">From the middle, {scale.unit}</th>
            <th>What it is</th>
          </tr>
        </thead>
        <tbody>
          {#each features as { letter, name, at, detail } (letter)}
            <tr>
              <td class="ship">{letter}</td>
              <th scope="row">{name}</th>
              {#each offsetsOf(layout.centre, at, scale) as offset, axis (axis)}
                <td class="figure">{offset}</td>
              {/each}
              <td>{detail}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
</article>

<style>
  article {
    gap: 12px;
    font-size: 12px;
  }

  h2 {
    font: 600 26px/1.15 var(--serif);
  }

  h3 {
    break-after: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, auto) minmax(0, 200px);
    justify-content: space-between;
    gap: 16px;
    margin: 0;
    padding: 6px 0;
    border-block: 1px solid var(--edge);
  }

  dd,
  figure {
    margin: 0;
  }

  figure,
  tr {
    break-inside: avoid;
  }

  figcaption {
    margin-top: 4px;
    font-size: 11px;
  }

  strong {
    color: var(--enemy);
  }

  .ruled :is(th, td) {
    padding: 2px 5px;
  }

  @media print {
    article {
      display: block;
    }

    article > :global(*) {
      margin-bottom: 10px;
    }
  }
</style>
