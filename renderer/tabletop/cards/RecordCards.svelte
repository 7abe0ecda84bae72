<script lang="ts">
  import type { Briefing, GroundScale, OwnFields } from '../../../electron/api/types.ts';
  import { modelOf, shortageOf } from '../briefing/models.ts';
  import RecordCard from './RecordCard.svelte';

  interface Props {
    briefing: Briefing;
    values: OwnFields['values'];
    scale: GroundScale;
  }

  const { briefing, values, scale }: Props = $props();

  const pieces = $derived(
    briefing.sides
      .flatMap((side) => side.pieces)
      .filter((piece) => piece.fix && !('unassailable' in piece)),
  );
  const shortage = $derived(shortageOf(briefing.models));
</script>

<div>
  {#if shortage}<p class="warning">{shortage}</p>{/if}
  {#if pieces.some((piece) => piece.kind === 'ship' && !piece.company && piece.shipClass.unsourced.length > 0)}
    <p class="aside">A figure marked * is an estimate, with no source.</p>
  {/if}
  {#each pieces as piece (piece.id)}
    <RecordCard
      {piece}
      values={values[piece.id] ?? []}
      {scale}
      model={modelOf(briefing.models, piece)}
    />
  {/each}
</div>

<style>
  p {
    grid-column: 1 / -1;
    margin-bottom: -6px;
    font-size: 10px;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(348px, 1fr));
    gap: 10px;
  }

  @media print {
    div {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
