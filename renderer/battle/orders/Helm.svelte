<!-- @component On the plan: the ordered course with its handle, the targets, and the ghosts. -->
<script lang="ts">
  import type { Point, ReplayMove } from '../../../electron/api/types.ts';
  import { project } from '../plan/camera.ts';
  import type { Picture } from '../rules.ts';
  import { apart, linePath, toward } from '../shapes.ts';
  import { getTable } from '../table.svelte.ts';
  import { poseAt, trackAhead } from '../timeline.ts';
  import { bearingWords } from '../wording.ts';
  import { namesShips } from './controls.ts';
  import { BEARING_PX, handleBeyond, handlePxFor } from './handle.ts';
  import { getOrders } from './orders.svelte.ts';

  const { picture }: { picture: Picture } = $props();

  const { rules } = getTable();
  const orders = getOrders();
  const { camera, plots, turn } = $derived(picture);
  const { unit, panel, trial, picking } = $derived(orders);
  const helm = $derived(orders.layout?.helm);
  const members = $derived(unit?.ships.map(({ ship }) => ship) ?? []);
  const leader = $derived(plots[members[0] ?? -1]);
  const ghosts = $derived(drawn(panel?.ghosts ?? []));
  const trials = $derived(
    typeof trial?.value === 'number'
      ? drawn(orders.trialGhosts.filter(({ ship }) => members.includes(ship)))
      : [],
  );
  const handlePx = $derived.by(() => {
    const ghost = ghosts.find(({ ship }) => ship === leader?.place);
    const runPx = leader && ghost ? apart(leader.at, ghost.at) : 0;
    return rules.models ? handleBeyond(runPx, leader?.lengthPx ?? 0) : handlePxFor(runPx);
  });
  const targets = $derived(
    (unit?.controls ?? [])
      .filter(namesShips)
      .map((control) => control.options.find(({ value }) => value === orders.valueOf(control)))
      .flatMap((option) => plots[option?.ship ?? -1] ?? [])
      .filter(({ own }) => !own),
  );

  interface Ghost {
    ship: number;
    track: string;
    at: Point;
    hull: { d: string; transform: string };
  }

  function drawn(moves: ReplayMove[]): Ghost[] {
    return moves.flatMap(({ ship, fixes }) => {
      const plot = plots[ship];
      if (!plot || plot.sunk || plot.ship.shore || plot.sight === 'unseen') return [];
      const track = trackAhead(poseAt(plot, turn), fixes);
      const end = track.at(-1) ?? track[0];
      const at = project(end, camera);
      const { d, transform } = rules.outline(plot);
      const placed = `translate(${at.x} ${at.y}) rotate(${end.courseDeg - 90})`;
      const hull = { d, transform: `${placed} ${transform}` };
      return [{ ship, track: linePath(track.map((pose) => project(pose, camera))), at, hull }];
    });
  }
</script>

{#each ghosts as { ship, track, hull } (ship)}
  <g class={['ghost', { model: rules.models, other: !members.includes(ship) }]} data-testid="ghost">
    <path class="way" d={track} />
    <path class="hull" {...hull} />
  </g>
{/each}
{#each trials as { ship, track, hull } (ship)}
  <g class={['ghost', 'trial', { model: rules.models }]} data-testid="trial-ghost">
    <path class="way" d={track} />
    <path class="hull" {...hull} />
  </g>
{/each}
{#if picking && namesShips(picking)}
  {#each picking.options as { value, ship } (value)}
    {const plot = $derived(plots[ship ?? -1])}
    {#if plot}<circle
        class="offered"
        cx={plot.at.x}
        cy={plot.at.y}
        r={plot.lengthPx / 2 + 6}
      />{/if}
  {/each}
{/if}
{#each targets as target, order (order)}
  {const r = $derived(target.lengthPx / 2 + 6)}
  <g class="sight" transform="translate({target.at.x} {target.at.y})">
    <circle {r} />
    <path d="M0 {r - 3}v9M0 {3 - r}v-9M{r - 3} 0h9M{3 - r} 0h-9" />
  </g>
{/each}
{#if helm && leader}
  {const courseDeg = $derived(orders.valueOf(helm))}
  {const shownDeg = $derived(
    trial?.control === helm.id && trials.length > 0 ? Number(trial.value) : courseDeg,
  )}
  {const handle = $derived(toward(leader.at, courseDeg, handlePx))}
  {#if shownDeg !== courseDeg}
    <path class="course tried" d={linePath([leader.at, toward(leader.at, shownDeg, handlePx)])} />
  {/if}
  <path
    class="course"
    d={linePath([toward(leader.at, courseDeg, leader.lengthPx / 2 + 3), handle])}
  />
  <g class="handle" data-handle data-no-pan transform="translate({handle.x} {handle.y})">
    <title>Drag to set the course</title>
    <circle r="9" />
    <path d="M0 -5l4 8l-4 -2l-4 2Z" transform="rotate({courseDeg})" />
  </g>
  <text class="lettered" {...toward(leader.at, shownDeg, handlePx + BEARING_PX)}>
    {bearingWords(shownDeg)}
  </text>
{/if}

<style>
  .ghost,
  .course,
  .sight,
  .offered {
    fill: none;
    pointer-events: none;
  }

  .ghost {
    color: var(--own);
    stroke: currentColor;
  }

  .other {
    opacity: 0.4;
  }

  .trial {
    color: var(--pencil);
  }

  .way {
    stroke-dasharray: 2 3;
  }

  .hull {
    fill: currentColor;
    fill-opacity: 0.16;
    vector-effect: non-scaling-stroke;
  }

  .trial .hull {
    fill: var(--brass);
    fill-opacity: 0.6;
  }

  /* It is large, and often lies over her own deck. */
  .model .hull {
    fill-opacity: 0.07;
  }

  .model.trial .hull {
    fill-opacity: 0.3;
  }

  .course,
  .offered {
    stroke: var(--pencil);
    stroke-width: 1.5;
  }

  .tried,
  .offered {
    stroke-dasharray: 4 3;
  }

  .sight {
    stroke: var(--enemy);
    stroke-width: 1.5;
  }

  .handle {
    fill: #1b1608;
    cursor: grab;
    touch-action: none;
  }

  .handle circle {
    fill: var(--brass);
    stroke: #1b1608;
  }

  text {
    fill: var(--ink);
    font: 600 11px var(--sans);
  }
</style>
