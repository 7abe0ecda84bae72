<!-- @component One ship on the plate: her silhouette, her name, her coal and her hull. -->
<script lang="ts">
  import type { ShipView } from '../../electron/api/types.ts';
  import { particulars } from '../words.ts';
  import { getBoard } from './board.svelte.ts';
  import Silhouette from './Silhouette.svelte';
  import { hullPctOf, troubleOf } from './wording.ts';

  interface Props {
    ship: ShipView;
    flagship?: boolean;
    steaming?: boolean;
    /** In place of her coal and hull: why she is not with the rest. */
    note?: string;
    draggable?: boolean;
  }

  const { ship, flagship = false, steaming = false, note, draggable = false }: Props = $props();

  const LOW_COAL_PCT = 25;
  const board = getBoard();
  const { words } = $derived(board.sitting.desk.view);
  const sheet = $derived(board.list?.sheets[ship.id]);
  const trouble = $derived(note === undefined ? troubleOf(ship, sheet, words) : null);
  const hullPct = $derived(hullPctOf(ship));
  const chosen = $derived(board.shipIds.includes(ship.id));
  const label = $derived(
    particulars(
      ship.name,
      flagship && 'flagship',
      ship.type,
      note ?? `${words.fuel} ${ship.coalPct}%, hull ${hullPct}%`,
      trouble,
      sheet !== undefined && sheet.crew !== 'trained' && `${sheet.crew} crew`,
    ),
  );

  function choose({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    if (shiftKey || ctrlKey || metaKey) board.toggleShip(ship.id);
    else board.chooseShip(ship.id);
  }

  function lift({ dataTransfer }: DragEvent): void {
    if (!chosen) board.chooseShip(ship.id);
    dataTransfer?.setData('text/plain', ship.name);
    board.dragging = true;
  }
</script>

<button
  class={['tile', { away: note !== undefined }]}
  data-berth="ship"
  data-ship={ship.id}
  tabindex={board.shipId === ship.id || board.page !== 'forces' ? 0 : -1}
  aria-pressed={chosen}
  aria-label={label}
  title={label}
  {draggable}
  onclick={choose}
  ondragstart={lift}
  ondragend={() => (board.dragging = false)}
>
  <span class="afloat">
    <Silhouette
      figures={board.list?.classes[ship.classId]}
      hullDamage={ship.condition.hullDamage}
      mastsLost={ship.condition.mastsLost ?? 0}
      steaming={steaming && ship.bestSpeedKn > 0}
    />
  </span>
  {#if flagship}<span class="flag"></span>{/if}
  {#if trouble}
    <span class="trouble">{trouble}</span>
  {:else if sheet?.crew === 'crack'}
    <span class="star">★</span>
  {/if}
  <span class="ship">{ship.name}</span>
  {#if note === undefined}
    <span class="gauges">
      <span class={['coal', ship.coalPct < LOW_COAL_PCT && 'low']} style:--pct="{ship.coalPct}%"
      ></span>
      <span class={['hull', ship.needsDock && 'low']} style:--pct="{hullPct}%"></span>
    </span>
  {:else}
    <span class="note">{note}</span>
  {/if}
</button>

<style>
  .tile {
    position: relative;
    display: grid;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    min-width: calc(0.64 * var(--tile));
    max-width: calc(1.6 * var(--tile));
    padding: 1px 0 3px;
    border: 0;
    border-radius: 6px;
    outline-offset: -2px;
    background: none;
    cursor: pointer;
    scroll-margin: 40px;
  }

  .tile[draggable='true'] {
    cursor: grab;
  }

  .tile:hover {
    background: var(--well);
  }

  .tile[aria-pressed='true'] {
    background: var(--sea);
    box-shadow: inset 0 0 0 1px var(--own);
  }

  .afloat {
    padding-inline: 2px;
    border-bottom: 1px solid color-mix(in srgb, var(--own) 40%, transparent);
    color: var(--own);
  }

  .away .afloat {
    color: var(--edge);
  }

  .ship {
    overflow: hidden;
    padding: 0 5px;
    font-size: 14px;
    line-height: 18px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .gauges {
    display: grid;
    grid-template-columns: repeat(2, calc(0.24 * var(--tile)));
    justify-content: center;
    gap: 4px;
    padding-top: 1px;
  }

  .gauges span {
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--fill) var(--pct), var(--line) var(--pct));
  }

  .coal {
    --fill: var(--muted);
  }

  .hull {
    --fill: color-mix(in srgb, var(--flood) 70%, var(--card));
  }

  .gauges .low {
    --fill: var(--enemy);
  }

  .note {
    padding: 0 3px;
    color: var(--muted);
    overflow: hidden;
    font-size: 10px;
    line-height: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .flag,
  .trouble,
  .star {
    position: absolute;
    top: 2px;
  }

  .flag {
    top: 4px;
    left: 5px;
    width: 11px;
    height: 13px;
    background: var(--brass);
    clip-path: polygon(0 0, 100% 0, 70% 30%, 100% 60%, 12% 60%, 12% 100%, 0 100%);
  }

  .trouble {
    right: 2px;
    padding: 0 3px;
    border-radius: 3px;
    background: var(--enemy);
    color: var(--card);
    font: 600 9px/13px var(--sans);
  }

  .star {
    right: 4px;
    color: var(--brass);
    font-size: 11px;
  }
</style>
