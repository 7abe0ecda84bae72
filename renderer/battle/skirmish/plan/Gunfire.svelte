<!-- @component The fire of the turn, each gun at its own moment: flash, flight, splash or splinters. -->
<script lang="ts">
  import Burst from '../../plan/Burst.svelte';
  import type { Picture } from '../../rules.ts';
  import Rake from '../../sailing/gunnery/Rake.svelte';
  import { bearingOf, linePath, ringPath } from '../../shapes.ts';
  import { getTable } from '../../table.svelte.ts';
  import { holderAt, pieceOf, rakes } from '../record.ts';
  import CaseTemplate from './CaseTemplate.svelte';
  import { dischargesIn, FLASH_TURNS, isGun, markOf, splashOf } from './gunfire.ts';
  import { tableTopOf } from './table-top.ts';

  /** While orders are given, the lines are those of the coming turn, and the last has only its marks. */
  const { picture, traced }: { picture: Picture; traced: boolean } = $props();

  const FLAME = 'M0 0l-0.9 -2l0.9 -5l0.9 5Z';
  const SPLASH_CM = [0.6, 1.3];

  const table = getTable();
  const { replay, playback, side } = $derived(table);
  const top = $derived(tableTopOf(replay, picture.camera));
  const turn = $derived(Math.ceil(playback.time));
  const moving = $derived(playback.time < turn);
  const discharges = $derived(dischargesIn(replay, turn, playback.time));
  const guns = $derived(discharges.map(({ shot }) => shot).filter(isGun));
  const lines = $derived(discharges.filter(({ age }) => (moving ? age < 2 * FLASH_TURNS : traced)));
  const hits = $derived(
    guns
      .filter(({ hit }) => hit)
      .map((shot) => {
        const plot = picture.plots[shot.target];
        return top.at(markOf(replay, turn, shot, plot && top.poseOf(plot.pose)));
      }),
  );
  const splashes = $derived(
    guns
      .filter(({ hit, template }) => !hit && !template)
      .flatMap((shot) => SPLASH_CM.map((cm) => ringPath(splashOf(replay, shot), cm)))
      .join(''),
  );
</script>

<g transform={top.transform}>
  <path class="splashes" d={splashes} />
  {#each lines as { shot, age }, order (order)}
    {#if shot.template}<CaseTemplate template={shot.template} />{/if}
    {#if isGun(shot) || moving}
      <path
        class={[
          'line',
          { enemy: holderAt(replay, shot.ship, turn - 1) !== side, small: !isGun(shot) },
        ]}
        d={linePath([
          shot.from,
          isGun(shot) && !shot.hit && !shot.template ? splashOf(replay, shot) : shot.to,
        ])}
      />
    {/if}
    {#if moving && age < FLASH_TURNS}
      <path
        class="flame"
        d={FLAME}
        transform="translate({shot.from.x} {shot.from.y}) rotate({bearingOf(
          shot.from,
          shot.to,
        )}) scale({isGun(shot) ? 1 : 0.35})"
      />
    {/if}
  {/each}
</g>
{#each lines as { shot }, order (order)}
  {#if isGun(shot) && rakes(shot) && shot.hit}
    <Rake
      from={top.at(shot.from)}
      through={top.at(shot.to)}
      beyondPx={(pieceOf(replay, shot.target)?.lengthCm ?? 0) * top.pxPerCm * 0.6}
    />
  {/if}
{/each}
<Burst at={hits} radius={Math.min(11, 3 + top.pxPerCm)} />

<style>
  .splashes {
    fill: light-dark(#ffffff, #d5e3ee);
    fill-opacity: 0.7;
    stroke: light-dark(#6d8794, #17293a);
    stroke-width: 0.7;
    vector-effect: non-scaling-stroke;
  }

  .line {
    stroke: var(--own);
    stroke-dasharray: 0.1 4;
    stroke-linecap: round;
    stroke-width: 1.7;
    vector-effect: non-scaling-stroke;
    opacity: 0.8;
  }

  .enemy {
    stroke: var(--enemy);
  }

  .small {
    stroke-width: 0.9;
  }

  .flame {
    fill: #ffd24a;
    stroke: #e8681c;
    stroke-linejoin: round;
    stroke-width: 0.25;
  }
</style>
