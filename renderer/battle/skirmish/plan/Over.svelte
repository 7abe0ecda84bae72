<!-- @component Over the models: grapples, men in the water, fire, what is to come, and the notices. -->
<script lang="ts">
  import { getOrders } from '../../orders/orders.svelte.ts';
  import Tag from '../../plan/Tag.svelte';
  import { berthed } from '../../plan/tags.ts';
  import type { Picture } from '../../rules.ts';
  import { aids } from '../../sailing/aids.svelte.ts';
  import { bearingOf, linePath } from '../../shapes.ts';
  import { getTable } from '../../table.svelte.ts';
  import { turnAt } from '../../timeline.ts';
  import { figureOf } from '../deck/at-turn.ts';
  import { eyeOn } from '../eye.svelte.ts';
  import { connedBy, menShown, prospectOf } from '../orders/foresight.ts';
  import { turnOf } from '../record.ts';
  import { grapnelsOf } from './grapples.ts';
  import Gunfire from './Gunfire.svelte';
  import Laying from './Laying.svelte';
  import { fireTags, foresightTags, helmBoxes, nameTags, standingTags } from './notices.ts';
  import Swimmer from './Swimmer.svelte';
  import { tableTopOf } from './table-top.ts';
  import TurningPoints from './TurningPoints.svelte';

  const { picture }: { picture: Picture } = $props();

  const HOOK = 'M0 1.2V-0.4m-0.9 0.9q0.2 -0.9 0.9 -0.9t0.9 0.9';

  const table = getTable();
  const orders = getOrders();
  const eye = eyeOn(table);
  const { replay, playback, side } = $derived(table);
  const { turn, camera } = $derived(picture);
  const top = $derived(tableTopOf(replay, camera));
  const still = $derived(playback.time === turn);
  const prospect = $derived(
    aids.shown && playback.time === playback.lastTurn
      ? prospectOf(orders, connedBy(orders))
      : undefined,
  );
  const men = $derived(menShown(table, orders, turn));
  const grapnels = $derived(
    turnOf(turnAt(replay, turn)).grapples.flatMap((pair) =>
      grapnelsOf(replay, pair, picture.plots, top),
    ),
  );
  const helm = $derived(prospect ? helmBoxes(orders, prospect, picture, top) : []);
  const tags = $derived(
    berthed(
      [
        ...(prospect && eye.step === null ? foresightTags(replay, prospect, top) : []),
        ...(aids.shown && still && eye.step === null
          ? [...standingTags(replay, picture, men), ...fireTags(replay, picture)]
          : []),
      ],
      { ...picture, lettered: [...picture.lettered, ...helm] },
    ),
  );
  const named = $derived(
    berthed(nameTags(men[eye.figure ?? -1], picture, top), { ...picture, lettered: [] }),
  );
</script>

<g class="over">
  <g transform={top.transform}>
    {#each grapnels as { from, to }, order (order)}
      <path class="rope" d={linePath([from, to])} data-testid="grapple" />
      <path
        class="hook"
        d={HOOK}
        transform="translate({to.x} {to.y}) rotate({bearingOf(from, to)})"
      />
    {/each}
    {#each men as man (man.figure)}
      {#if man.water}
        <!-- The muster list gives the same names to the keyboard. -->
        <g
          role="presentation"
          class="swimmer"
          transform="translate({man.water.position.x} {man.water.position.y}) rotate({man.figure *
            137})"
          onpointerenter={() => (eye.figure = man.figure)}
          onpointerleave={() => (eye.figure = null)}
        >
          <Swimmer {...figureOf(man, side)} wreckage={man.water.wreckage} />
        </g>
      {/if}
    {/each}
  </g>
  <Gunfire {picture} traced={aids.shown && !prospect} />
  {#if prospect}<Laying {prospect} {top} /><TurningPoints {prospect} {top} />{/if}
  {#each [...tags, ...named] as tag, order (order)}<Tag {...tag} />{/each}
</g>

<style>
  .over {
    pointer-events: none;
  }

  .swimmer {
    pointer-events: auto;
  }

  path {
    fill: none;
    stroke: light-dark(#20170f, #f3e6c4);
    stroke-linecap: round;
  }

  .rope {
    stroke-dasharray: 0.6 0.35;
    stroke-width: 0.3;
  }

  .hook {
    stroke: #20170f;
    stroke-width: 0.35;
  }
</style>
