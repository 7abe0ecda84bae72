<!-- @component One figure from above, facing right. Ours stand on round bases, and the enemy's on square ones. -->
<script lang="ts">
  import { BASE_CM, type DeckFigure } from './model.ts';

  interface Props extends Pick<DeckFigure, 'look' | 'state' | 'own'> {
    /** Too small for a coat and a weapon. */
    plain?: boolean;
  }

  const { look, state, own, plain = false }: Props = $props();

  const BASES = {
    round: 'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0',
    square: 'M-0.88 -0.88H0.88V0.88H-0.88Z',
  };
  const ROUND_HAT = 'M-0.4 0a0.44 0.44 0 1 0 0.88 0a0.44 0.44 0 1 0 -0.88 0';
  const HATS: Record<DeckFigure['look'], string> = {
    officer: 'M0 -0.86Q0.74 0 0 0.86Q-0.6 0 0 -0.86Z',
    marine: ROUND_HAT,
    gunner: 'M-0.3 0a0.36 0.36 0 1 0 0.72 0a0.36 0.36 0 1 0 -0.72 0l-0.4 -0.2v0.4Z',
    seaman: ROUND_HAT,
  };
  /** A sword, a musket, a rammer and a cutlass. */
  const ARMS: Record<DeckFigure['look'], string> = {
    officer: 'M0.2 0.6L1.3 0.3',
    marine: 'M-0.3 0.52L1.65 0.2',
    gunner: 'M0.55 -0.95V0.95',
    seaman: 'M0.2 0.62Q0.9 0.7 1.15 0.3',
  };
  const FALLEN = 'M-0.62 -0.62L0.62 0.62M-0.62 0.62L0.62 -0.62';
  const BANDAGE = 'M-0.5 0H0.5M0 -0.5V0.5';
</script>

<g class={['figure', look, state, { enemy: !own }]} transform="scale({BASE_CM})">
  <path class="base" d={own ? BASES.round : BASES.square} />
  {#if state === 'dead'}
    <path class="cross" d={FALLEN} />
  {:else if state === 'down'}
    <circle class="linen" r="0.74" /><path class="blood" d={BANDAGE} />
  {:else}
    {#if !plain}<ellipse class="coat" rx="0.42" ry="0.78" /><path class="arm" d={ARMS[look]} />{/if}
    <path class="hat" d={HATS[look]} />
    {#if state === 'wounded'}
      <g transform="translate(-0.55 -0.55) scale(0.72)">
        <circle class="linen" r="0.8" /><path class="blood" d={BANDAGE} />
      </g>
    {/if}
  {/if}
</g>

<style>
  .figure {
    --side: #24529a;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .enemy {
    --side: #b5322a;
  }

  .base {
    fill: var(--side);
    stroke: #fffdf4;
    stroke-width: 0.12;
  }

  .dead .base {
    fill: #d9d3c3;
    fill-opacity: 0.55;
    stroke: var(--side);
    stroke-opacity: 0.6;
  }

  .cross {
    stroke: #33261a;
    stroke-width: 0.24;
  }

  .linen {
    fill: #ffffff;
  }

  .blood {
    stroke: #a3140c;
    stroke-linecap: butt;
    stroke-width: 0.32;
  }

  .coat {
    fill: #f6f1e2;
    stroke: #20170f;
    stroke-width: 0.07;
  }

  .officer .coat {
    fill: #f0c45a;
  }

  .gunner .coat {
    fill: #e3b48c;
  }

  .arm {
    fill: none;
    stroke: #20170f;
    stroke-width: 0.16;
  }

  .hat {
    fill: #e9c96f;
    stroke: #20170f;
    stroke-width: 0.08;
  }

  .gunner .hat {
    fill: #ffffff;
  }

  .officer .hat,
  .marine .hat {
    fill: #17171c;
    stroke: #ffffff;
  }

  .officer .hat {
    stroke: #f0c45a;
    stroke-width: 0.14;
  }
</style>
