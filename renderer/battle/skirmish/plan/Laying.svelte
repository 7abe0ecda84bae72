<!-- @component SKM-7: the guns' lines in the coming turn, where they will be fired or at the moment that is slid to. -->
<script lang="ts">
  import type { GunLine as Line, SkirmishProspect } from '../../../../electron/api/types.ts';
  import { getOrders } from '../../orders/orders.svelte.ts';
  import { toward } from '../../shapes.ts';
  import { getTable } from '../../table.svelte.ts';
  import { modelAt } from '../deck/at-turn.ts';
  import Deck from '../deck/Deck.svelte';
  import { facingOf, spotOf } from '../deck/of-ship.ts';
  import { outlineOf } from '../deck/timbers.ts';
  import { eyeOn } from '../eye.svelte.ts';
  import { gunsAmong, isReady, menShown, shotsOf, tracksAhead } from '../orders/foresight.ts';
  import { pieceOf, rakes } from '../record.ts';
  import CaseTemplate from './CaseTemplate.svelte';
  import GunLine from './GunLine.svelte';
  import { onTable, placing, poseAtStep, type TableTop } from './table-top.ts';

  const { prospect, top }: { prospect: SkirmishProspect; top: TableTop } = $props();

  const SHARES = [0.3, 0.66];

  const table = getTable();
  const orders = getOrders();
  const eye = eyeOn(table);
  const { replay, playback, side } = $derived(table);
  const { step } = $derived(eye);
  const places = $derived(pieceOf(replay, prospect.ship)?.guns ?? []);
  const guns = $derived(
    gunsAmong(prospect, places, eye.guns).filter(({ silent }) => silent !== 'wrecked'),
  );
  const shots = $derived(shotsOf(guns).filter((shot) => step === null || shot.step === step));
  const men = $derived(menShown(table, orders, playback.lastTurn));
  const tracks = $derived(tracksAhead(orders));
  /** Each piece that takes part, where it will be at that moment. */
  const models = $derived.by(() => {
    return tracks.flatMap((track) => {
      const hers = shots.filter(({ target }) => track === prospect || target === track.ship);
      const moments = step === null ? new Set(hers.map((shot) => shot.step)) : [step];
      const steps = [...moments].filter((at) => at > 0);
      const model =
        steps.length > 0 &&
        track.poses.length > 1 &&
        modelAt(replay, track.ship, playback.lastTurn, men, side);
      if (!model) return [];
      return steps.map((at) => ({ model, own: track === prospect, pose: poseAtStep(track, at) }));
    });
  });
  const under = $derived(
    shots.flatMap((shot) =>
      (shot.under ?? []).flatMap(({ figure }) => {
        const man = men[figure];
        if (!man || man.on === null) return [];
        const track = tracks.find(({ ship }) => ship === man.on);
        const lying = table.careers[man.on]?.track.at(-1);
        const pose = track ? poseAtStep(track, shot.step) : lying && top.poseOf(lying);
        return pose ? onTable(pose, spotOf(man)) : [];
      }),
    ),
  );

  function wordsOf(line: Line): string {
    return `${line.chancePct}%${rakes(line) ? ' rake' : ''}`;
  }
</script>

<g transform={top.transform}>
  {#each models as { model, own, pose }, order (order)}
    <g transform={placing(pose)}>
      {#if step !== null}
        <Deck {model} {own} bare />
      {:else}
        <path class={['then', { enemy: !own }]} d={outlineOf(model)} />
      {/if}
    </g>
  {/each}
  {#each shots as { gun, template } (gun)}{#if template}<CaseTemplate {template} />{/if}{/each}
  {#each step === null ? [] : under as { x, y }, order (order)}<circle
      cx={x}
      cy={y}
      r="1.4"
      data-testid="under-template"
    />{/each}
</g>
{#each guns as gun, order (gun.gun)}
  {const line = $derived(step === null ? gun.shot : gun.lines.find((each) => each.step === step))}
  {const place = $derived(places[gun.gun])}
  {#if line}
    <GunLine
      from={top.at(line.from)}
      to={top.at(line.to)}
      words={wordsOf(line)}
      raking={rakes(line)}
      ready={isReady(gun)}
      share={SHARES[order % 2] ?? 0.5}
    />
  {:else if step !== null && place && place.mount !== 'rail' && place.mount !== 'shore'}
    {const pose = $derived(poseAtStep(prospect, step))}
    {const muzzle = $derived(onTable(pose, spotOf(place)))}
    <GunLine
      from={top.at(muzzle)}
      to={top.at(toward(muzzle, pose.courseDeg + facingOf(place), gun.reachCm))}
      ready={isReady(gun)}
    />
  {/if}
{/each}

<style>
  .then {
    fill: none;
    stroke: var(--own);
    stroke-opacity: 0.5;
    stroke-width: 0.8;
    vector-effect: non-scaling-stroke;
  }

  .enemy {
    stroke: var(--enemy);
  }

  circle {
    fill: none;
    stroke: var(--flame);
    stroke-width: 1.6;
    vector-effect: non-scaling-stroke;
  }
</style>
