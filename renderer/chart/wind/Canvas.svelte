<!-- @component What takes the place of a speed under sail or oars. -->
<script lang="ts">
  import type { Way } from '../../../electron/api/types.ts';
  import { getPlotter } from '../plotter.svelte.ts';

  const { way, speedKn }: { way: Way; speedKn: number } = $props();

  const SAILS = {
    plain: ['All plain sail', 'The best speed that the wind allows.'],
    easy: ['Easy sail', 'Slower, to keep a station or wait for an hour. She cracks on in a chase.'],
  };
  const OARS = {
    plain: ['Full stroke', 'The best speed, until the crews are spent.'],
    easy: ['Easy stroke', 'Slower, and the crews stay fresh for a chase.'],
  };

  const plotter = getPlotter();
  const chosen = $derived(speedKn > way.canvasKn.easy ? 'plain' : 'easy');
</script>

<div class="row" role="radiogroup" aria-label={way.rows ? 'Stroke' : 'Canvas'}>
  {#each ['plain', 'easy'] as const as canvas (canvas)}
    {const words = $derived((way.rows ? OARS : SAILS)[canvas])}
    <label title={words[1]}>
      <input
        type="radio"
        name="canvas"
        checked={chosen === canvas}
        onchange={() => plotter.setSpeed(way.canvasKn[canvas])}
      />
      {words[0]}
    </label>
  {/each}
</div>

<style>
  div {
    column-gap: 16px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 5px;
    min-height: 24px;
  }
</style>
