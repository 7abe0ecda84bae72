<!-- @component HND-4: one ship's or battery's record, for use with any rules. -->
<script lang="ts">
  import type { GroundScale, OwnValue, Piece } from '../../../electron/api/types.ts';
  import OwnValuesLine from '../../battle/OwnValuesLine.svelte';
  import DamageDiagram from '../../battle/steam/DamageDiagram.svelte';
  import SailPlan from '../../fleet/SailPlan.svelte';
  import { capital, particulars } from '../../words.ts';
  import { fieldOfFire, harmOf, kindOf } from '../briefing/wording.ts';
  import PieceNumber from '../PieceNumber.svelte';
  import { MARKS } from '../result/marks.ts';
  import CardDeck from './CardDeck.svelte';
  import Company from './Company.svelte';
  import TickBoxes from './TickBoxes.svelte';
  import type { Track } from './track.ts';
  import {
    armamentOf,
    needsWideCard,
    particularsOf,
    siteParticularsOf,
    soundnessOf,
    troublesOf,
  } from './tracks.ts';

  interface Props {
    piece: Piece;
    values: OwnValue[];
    scale: GroundScale;
    /** Which of the player's models stands for her. */
    model: string | false;
  }

  const { piece, values, scale, model }: Props = $props();

  const fates = $derived(
    piece.kind === 'ship'
      ? ([
          'none',
          'light',
          'moderate',
          'heavy',
          'crippled',
          piece.shipClass.sail ? 'struck' : 'sunk',
        ] as const)
      : (['none', 'light', 'moderate', 'heavy', 'crippled', 'destroyed'] as const),
  );
  const harm = $derived(
    capital(particulars(harmOf(piece), piece.kind === 'ship' && troublesOf(piece))),
  );
</script>

{#snippet line(track: Track)}
  <div class="line"><span class="what">{track.name}</span><TickBoxes {track} /></div>
{/snippet}

<article class={{ own: piece.own, wide: needsWideCard(values) }} aria-label={piece.rated.name}>
  <header>
    <div>
      <h3>
        <PieceNumber {piece} />
        <span class={{ named: piece.kind === 'ship' }}>{piece.rated.name}</span>
      </h3>
      <p class="what">{kindOf(piece)}{piece.kind === 'ship' ? `, ${piece.shipClass.year}` : ''}</p>
      {#if model}<p class="model">{model}</p>{/if}
    </div>
    {#if piece.rated.under?.skirmish?.kind === 'ship'}
      <CardDeck ship={piece.rated.under.skirmish} own={piece.own} />
    {:else if piece.kind === 'ship' && piece.shipClass.sail}
      <div class="portrait"><SailPlan shipClass={piece.shipClass} own={piece.own} /></div>
    {:else if piece.kind === 'ship'}
      <DamageDiagram ship={piece.rated} damage={piece.damage} own={piece.own} />
    {/if}
  </header>
  {#if piece.kind === 'ship'}
    <dl>
      {#each particularsOf(piece) as [what, figure] (what)}
        <div>
          <dt class="what">{what}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
  {:else}
    <p>{particulars(siteParticularsOf(piece), fieldOfFire(piece, scale))}</p>
  {/if}
  <section>
    {#each soundnessOf(piece) as track (track.name)}{@render line(track)}{/each}
    {#if harm}<p class="harm">{harm}</p>{/if}
  </section>
  {#each armamentOf(piece) as { title, detail, tracks, inOneLine }, place (place)}
    <section class={{ inOneLine }}>
      <p class="title"><strong>{title}</strong> <span class="what">{detail}</span></p>
      {#each tracks as track (track.name)}{@render line(track)}{/each}
    </section>
  {/each}
  {#if piece.company?.figures.length}<section><Company company={piece.company} /></section>{/if}
  <OwnValuesLine ship={piece.rated} />
  {#if values.length > 0}
    <section>
      {#each values as { fieldId, name, shown, track } (fieldId)}
        <div class="line">
          <span class="what">{name}</span>
          {#if track}<TickBoxes track={{ name, ...track }} />{:else}<span class="value">
              {shown}
            </span>{/if}
        </div>
      {/each}
    </section>
  {/if}
  <section class="fate">
    {#each fates as mark (mark)}
      <span><kbd>{MARKS[mark].key}</kbd> {MARKS[mark].label}</span>
    {/each}
  </section>
</article>

<style>
  article {
    --side: var(--enemy);
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 7px 8px 6px;
    border: 1px solid var(--side);
    border-top: 4px double var(--side);
    border-radius: 4px;
    background: var(--card);
    font-size: 10.5px;
    line-height: 1.35;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  .own {
    --side: var(--own);
    border-top-style: solid;
  }

  .wide {
    --track-width: 548px;
    grid-column: 1 / -1;
  }

  .wide .line {
    grid-template-columns: 130px minmax(0, 1fr);
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
  }

  header :global(svg) {
    width: 160px;
  }

  .portrait {
    --height: 52px;
  }

  .portrait :global(svg) {
    width: 114px;
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--side);
    font: 600 19px/1.1 var(--serif);
  }

  .named {
    font-style: italic;
  }

  .what {
    color: var(--muted);
    font-size: 9.5px;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0 8px;
    margin: 0;
  }

  dt,
  dd {
    display: inline;
    margin: 0;
  }

  section {
    display: grid;
    gap: 2px;
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }

  .title {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
  }

  strong {
    font-weight: 600;
  }

  .line {
    display: grid;
    grid-template-columns: 54px minmax(0, 1fr);
    align-items: start;
  }

  .inOneLine {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
  }

  .inOneLine .line {
    display: flex;
    gap: 4px;
  }

  .value {
    min-height: 15px;
    border-bottom: 1px dotted var(--edge);
  }

  .harm,
  .model {
    font-weight: 600;
  }

  .fate {
    display: flex;
    justify-content: space-between;
    margin-top: auto;
    color: var(--muted);
    font-size: 8.5px;
    white-space: nowrap;
  }

  kbd {
    display: inline-grid;
    place-items: center;
    width: 13px;
    height: 13px;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 7.5px;
  }
</style>
