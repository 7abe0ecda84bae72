<!-- @component The scenario, drawn over the chart: the first side in blue, and the second in red. -->
<script lang="ts">
  import type { Point } from '../../../electron/api/types.ts';
  import type { ChartFrame } from '../../chart/base/frame.ts';
  import { getEditor } from './editor.svelte.ts';
  import { labelOffset } from './labels.ts';
  import { markersOf, routesOf, type Marker } from './markers.ts';

  const LEAST_FIELD_PX = 5;
  const HULL = 'M-11-6H7L14 0 7 6H-11Q-13 0-11-6z';
  const ROUNDEL = 'M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0';
  const LOZENGE = 'M0-9.5 9.5 0 0 9.5-9.5 0z';

  const { frame }: { frame: ChartFrame } = $props();

  const editor = getEditor();
  const { sides, gate, scope, ports = {} } = $derived(editor.scenario);

  function at(position: Point): string {
    const { x, y } = frame.toScreen(position);
    return `translate(${x} ${y})`;
  }

  function beside({ x, y }: Point, text: string, dropPx: number): Point {
    const { columns, rows, squareNm } = editor.chart.drawing;
    const { pxPerNm } = frame;
    const chart = { width: columns * squareNm * pxPerNm, height: rows * squareNm * pxPerNm };
    return labelOffset(text, { x: x * pxPerNm, y: y * pxPerNm }, dropPx, chart);
  }

  function line(route: Point[]): string {
    return route
      .map(frame.toScreen)
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  }

  /** Each click on a harbour's marker opens the next force in it. */
  function open({ place, forces }: Marker): void {
    const next = forces[(forces.findIndex(({ id }) => id === editor.item) + 1) % forces.length];
    editor.go({
      page: editor.page === 'so far' ? 'so far' : 'forces',
      side: place,
      item: next?.id,
    });
  }
</script>

{#snippet mines(centre: Point, radiusNm: number)}
  <circle
    class="mines"
    transform={at(centre)}
    r={Math.max(LEAST_FIELD_PX, radiusNm * frame.pxPerNm)}
  />
{/snippet}

<g aria-hidden="true" class={{ aiming: editor.aim !== null }}>
  <g class="pencil">
    {#if scope === 'sortie' || !editor.underSail}
      <g class="gate" transform={at(gate.position)}>
        <circle r={Math.max(0, gate.radiusNm * frame.pxPerNm)} />
        <text {...beside(gate.position, `To ${gate.name}`, gate.radiusNm * frame.pxPerNm + 11)}>
          To {gate.name}
        </text>
      </g>
    {/if}
    {#each sides as side, place (place)}
      <g class={place === 0 ? 'first' : 'second'}>
        {#each side.minefields ?? [] as { centre, radiusNm }, index (index)}{@render mines(
            centre,
            radiusNm,
          )}{/each}
        {#if editor.page === 'ports'}
          {#each editor
            .portsOf(side)
            .filter(({ id }) => !ports[id]?.unmined) as { id, minefields } (id)}
            {#each minefields as field, index (index)}{@render mines(
                field.at,
                field.radiusNm,
              )}{/each}
          {/each}
        {:else if editor.page === 'reserves' && place === editor.place}
          {#each side.pools as { port, reachNm }, index (index)}
            {const base = $derived(editor.portOf(port))}
            {#if base}<circle
                class="reach"
                transform={at(base.position)}
                r={Math.max(0, reachNm * frame.pxPerNm)}
              />{/if}
          {/each}
        {/if}
        {#each scope === 'war' ? (side.directives ?? []) : side.objectives as aim, index (index)}
          {const position = $derived(('at' in aim && aim.at) || editor.portOf(aim.port)?.position)}
          {#if position}<circle
              class="reach aim"
              transform={at(position)}
              r={aim.kind === 'defend' ? 11 : 15}
            />{/if}
        {/each}
        {#each side.forces as force, index (index)}
          {const chosen = $derived(force.id === editor.item)}
          {#each routesOf(editor, force).slice(0, chosen ? undefined : 1) as route, plan (plan)}
            <g class={['route', { chosen, other: plan > 0 }]}>
              <polyline points={line(route)} />
              {#if chosen}{#each route.slice(1) as point, turn (turn)}<circle
                    transform={at(point)}
                    r="3"
                  />{/each}{/if}
            </g>
          {/each}
        {/each}
      </g>
    {/each}
  </g>
  {#each markersOf(editor).filter(({ atSea }) => atSea || editor.page !== 'ports') as marker, index (index)}
    {const { place, position, atSea, forces } = $derived(marker)}
    {const chosen = $derived(forces.find(({ id }) => id === editor.item))}
    <!-- The list beside the chart does the same from the keyboard. -->
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
    <g
      class={['marker', place === 0 ? 'first' : 'second', { chosen }]}
      transform={at(position)}
      data-no-pan
      onclick={() => open(marker)}
    >
      <title>{forces.map(({ name }) => name).join(', ')}</title>
      <path d={atSea ? HULL : place === 0 ? ROUNDEL : LOZENGE} />
      <text class="count">{forces.flatMap(({ ships }) => ships).length}</text>
      {#if atSea}
        {const name = $derived((chosen ?? forces[0])?.name ?? '')}
        <text {...beside(position, name, -14)}>{name}</text>
      {/if}
    </g>
  {/each}
</g>

<style>
  .pencil,
  .aiming {
    pointer-events: none;
  }

  .first {
    color: var(--own);
  }

  .second {
    color: var(--enemy);
  }

  .gate {
    color: var(--muted);
  }

  text {
    fill: currentcolor;
    stroke: var(--sea);
    stroke-linejoin: round;
    stroke-width: 3;
    font: 600 11px var(--sans);
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .gate circle,
  .reach,
  .mines {
    fill: currentcolor;
    fill-opacity: 0.06;
    stroke: currentcolor;
    stroke-dasharray: 4 3;
  }

  .mines {
    fill-opacity: 0.25;
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  .aim {
    stroke-dasharray: none;
  }

  .route {
    opacity: 0.35;
  }

  .route.chosen {
    opacity: 1;
    stroke-width: 1.8;
  }

  .route.other {
    opacity: 0.6;
    stroke-width: 1;
  }

  .other polyline {
    stroke-dasharray: 5 4;
  }

  polyline {
    fill: none;
    stroke: currentcolor;
  }

  .route circle {
    fill: var(--card);
    stroke: currentcolor;
  }

  .marker {
    cursor: pointer;
  }

  .marker path {
    fill: currentcolor;
    stroke: var(--card);
  }

  .marker.chosen path {
    stroke: var(--brass);
    stroke-width: 2.5;
  }

  .count {
    fill: var(--card);
    stroke: none;
    font-size: 9px;
  }
</style>
