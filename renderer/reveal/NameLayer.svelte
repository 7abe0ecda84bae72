<script lang="ts">
  import type { Point } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import type { ChartFrame } from '../chart/base/frame.ts';
  import { around } from '../chart/base/lettering.ts';
  import { setLabels, type Label } from '../chart/layers/labels.ts';
  import { age } from '../words.ts';
  import { isInSight, milesBetween, type Believed, type Underway } from './picture.ts';
  import { pinsOf } from './pins.ts';
  import { getProjector } from './projector.svelte.ts';

  interface Props {
    frame: ChartFrame;
    forces: Underway[];
    beliefs: Believed[];
  }

  const { frame, forces, beliefs }: Props = $props();

  const MOST_REPORTS_NAMED = 5;
  const LEAST_ERROR_NM = 10;
  /** Of reports nearer each other than this, only the newest is named. */
  const APART_NM = 25;
  const PIN_PX = 10;

  const projector = getProjector();
  const { columns, rows, squareNm } = getSitting().drawing;

  function label(text: string, ours: boolean | null, position: Point): Label {
    return { text, position, tone: ours === null ? 'weather' : ours ? 'force' : 'enemy' };
  }

  const named = $derived(
    beliefs
      .filter(
        (each) =>
          each ===
          beliefs.find(
            ({ belief }) => milesBetween(belief.position, each.belief.position) < APART_NM,
          ),
      )
      .slice(0, MOST_REPORTS_NAMED),
  );
  const labels = $derived([
    ...forces.flatMap(({ track, position }) =>
      position && !track.bystander && isInSight(track, projector.sight)
        ? label(track.name, track.ours, position)
        : [],
    ),
    ...named.flatMap(({ belief, truth }) => {
      const what = belief.title.replace(/(,| and) .*/, '…');
      const old = age(Math.floor(projector.at - belief.at));
      const outNm = truth ? Math.round(milesBetween(truth, belief.position)) : 0;
      return [
        label(`${what} · ${old}`, !belief.ours, belief.position),
        ...(truth && outNm >= LEAST_ERROR_NM
          ? [label(`Really here, ${outNm} nm off`, null, truth)]
          : []),
      ];
    }),
    ...(projector.span?.hours.findLast(({ at }) => at <= projector.at)?.systems ?? []).map(
      ([kind, x, y]) => label(kind === 'fog' ? 'Fog' : 'Rain', null, { x, y }),
    ),
  ]);
  const set = $derived.by(() => {
    const pins = projector.opened ? pinsOf(projector.opened, frame) : [];
    const lettered = [...frame.lettered, ...pins.map(({ head }) => around(head, PIN_PX))];
    const squarePx = squareNm * frame.pxPerNm;
    const sheet = {
      ...frame.toScreen({ x: 0, y: 0 }),
      width: columns * squarePx,
      height: rows * squarePx,
    };
    return setLabels(labels, { ...frame, lettered }, sheet);
  });
</script>

{#each set as { text, tone, at }, index (index)}
  <text class={tone} {...at}>{text}</text>
{/each}

<style>
  text {
    fill: var(--own);
    stroke: var(--sea);
    stroke-linejoin: round;
    stroke-width: 3;
    font: 600 10.5px var(--sans);
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .enemy {
    fill: var(--enemy);
  }

  .weather {
    fill: var(--square-ink);
    font-style: italic;
    font-weight: 500;
  }
</style>
