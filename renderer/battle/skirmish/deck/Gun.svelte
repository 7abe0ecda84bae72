<!-- @component One gun from above, pointing right, with its muzzle at the origin when it is run out. -->
<script lang="ts">
  import type { DeckGun } from './model.ts';

  const {
    look,
    pounds,
    state,
    empty = false,
  }: Pick<DeckGun, 'look' | 'pounds' | 'state' | 'empty'> = $props();

  const BARRELS: Record<DeckGun['look'], string> = {
    long: 'M1.1 -0.27v0.54l-0.25 -0.05L-1.9 0.38q-0.3 -0.1 -0.35 -0.28l-0.25 0.04v-0.28l0.25 0.04q0.05 -0.18 0.35 -0.28L0.85 -0.22Z',
    carronade: 'M0.6 -0.32v0.64L-1.1 0.44q-0.5 -0.44 0 -0.88Z',
    swivel: 'M1.1 -0.22v0.44L-0.5 0.2L-1.1 0.05v-0.1L-0.5 -0.2Z',
  };
  const CARRIAGES: Record<DeckGun['look'], string> = {
    long: 'M-0.35 -0.58v1.16h-1.9v-1.16ZM-0.5 -0.82v1.64h-0.5v-1.64ZM-1.6 -0.82v1.64h-0.5v-1.64Z',
    carronade: 'M0 -0.6v1.2h-2.1v-1.2Z',
    swivel: 'M-0.2 -0.4h0.4v0.8h-0.4Z',
  };
  const POSES: Record<DeckGun['state'], string> = {
    loaded: '',
    reloading: 'translate(-1 0)',
    unmanned: '',
    dismounted: 'translate(-1 0.2) rotate(38)',
  };
  const SIX_POUNDS = 6;

  const size = $derived(
    look === 'swivel' ? 1 : (pounds / SIX_POUNDS) ** (look === 'long' ? 0.28 : 0.1),
  );
</script>

<g
  class={['gun', state]}
  transform="scale({size}) {POSES[empty && state === 'unmanned' ? 'reloading' : state]}"
>
  <path class="carriage" d={CARRIAGES[look]} />
  <path class="barrel" d={BARRELS[look]} />
  {#if state === 'reloading'}<path class="rammer" d="M0.9 0H2.1m0 -0.25v0.5" />{/if}
  {#if state === 'dismounted'}<path class="cross" d="M-1.7 -0.9l1.8 1.8m-1.8 0l1.8 -1.8" />{/if}
</g>

<style>
  .gun {
    stroke: #20170f;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.08;
  }

  .carriage {
    fill: #96502c;
  }

  .barrel {
    fill: #1b1d22;
    stroke: #dfe2e6;
  }

  .reloading .barrel,
  .dismounted .barrel {
    fill: #868b93;
    stroke: #20170f;
  }

  .unmanned :is(.barrel, .carriage) {
    fill: #fffdf4;
    fill-opacity: 0.75;
    stroke: #20170f;
    stroke-dasharray: 0.25 0.2;
    stroke-width: 0.12;
  }

  .rammer {
    stroke: #f0c45a;
    stroke-width: 0.2;
  }

  .cross {
    stroke: #a3140c;
    stroke-width: 0.3;
  }
</style>
