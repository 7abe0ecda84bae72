<!-- @component SKM-1: her deck, bow to the right, with the points that each of her five sections has left. -->
<script lang="ts">
  import type { Section } from '../../../../electron/api/types.ts';
  import { capital } from '../../../words.ts';
  import Battery from '../deck/Battery.svelte';
  import Deck from '../deck/Deck.svelte';
  import type { DeckModel, Handling } from '../deck/model.ts';
  import Sections from '../deck/Sections.svelte';
  import type { Piece, PieceState } from '../record.ts';

  interface Props extends Handling {
    piece: Piece;
    state: PieceState;
    model: DeckModel;
    own: boolean;
  }

  const { piece, state, model, own, ...handling }: Props = $props();

  const MARGIN_CM = 3.2;
  const USUAL_HULL_PX = 200;
  const HULL: Section[] = ['stern', 'port', 'starboard', 'bow'];

  const box = $derived([model.lengthCm, model.beamCm].map((cm) => cm / 2 + MARGIN_CM));
</script>

{#snippet left(name: string, points: number, damage: number)}
  <span class="name">{name}</span>
  <b class={{ weak: 4 * (points - damage) <= points }}>{Math.max(0, points - damage)}</b><span
    class="name"
  >
    /{points}
  </span>
{/snippet}

<div class="sheet">
  <svg
    viewBox={[...box.map((cm) => -cm), ...box.map((cm) => 2 * cm)].join(' ')}
    role="img"
    aria-label="Her deck"
  >
    {#if piece.kind === 'site'}
      <g transform="rotate(-90)"><Battery {model} {own} {...handling} /></g>
    {:else}
      <Deck model={{ ...model, oarsASide: 0 }} {own} bare {...handling} />
    {/if}
    {#if piece.kind === 'ship' && state.kind === 'ship'}
      <Sections
        hull={piece}
        points={piece.points}
        damage={state.damage}
        pxPerCm={USUAL_HULL_PX / piece.lengthCm}
      />
    {/if}
  </svg>
  {#if piece.kind === 'ship' && state.kind === 'ship'}
    {#each HULL as section (section)}
      <p class={section}>
        {@render left(capital(section), piece.points[section], state.damage[section])}
      </p>
    {/each}
    <p class="rigging">
      <span>{@render left('Rigging', piece.points.rigging, state.damage.rigging)}</span>
      <span class="quarters">
        <span style:width="{100 * (1 - (model.harm?.rigging ?? 0))}%"></span>
      </span>
    </p>
  {:else if piece.kind !== 'ship' && state.kind !== 'ship'}
    <p class="starboard">
      {@render left(piece.kind === 'site' ? 'Works' : 'Hull', piece.points, state.damage)}
    </p>
  {/if}
</div>

<style>
  .sheet {
    display: grid;
    grid-template: 'a port b' 'deck deck deck' 'stern starboard bow' 'rigging rigging rigging' / 1fr auto 1fr;
    font-size: clamp(11px, 1.15vh, 13px);
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }

  svg {
    grid-area: deck;
    width: 100%;
    max-height: clamp(84px, 14vh, 150px);
  }

  .port {
    grid-area: port;
  }

  .starboard {
    grid-area: starboard;
  }

  .stern {
    grid-area: stern;
  }

  .bow {
    grid-area: bow;
    text-align: right;
  }

  .port,
  .starboard {
    text-align: center;
  }

  .rigging {
    display: flex;
    grid-area: rigging;
    align-items: center;
    gap: 8px;
  }

  .quarters {
    display: flex;
    flex: 1;
    height: 4px;
    background: var(--line);
    mask: linear-gradient(to left, transparent 2px, #000000 2px) 0 0 / 25%;
  }

  .quarters span {
    background: light-dark(#3d7a4c, #8fd0a0);
  }

  .name {
    color: var(--muted);
  }

  b {
    font-weight: 650;
  }

  .weak {
    color: var(--enemy);
  }
</style>
