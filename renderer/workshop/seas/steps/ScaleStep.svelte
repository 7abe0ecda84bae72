<script lang="ts">
  import { getEasel } from '../easel.svelte.ts';
  import Figure from '../Figure.svelte';
  import { mostSquareNm, rescaled } from '../layout.ts';
  import { clockInWords, extentInWords } from '../wording.ts';

  const NM_IN = { 'nautical miles': 1, 'land miles': 0.869, kilometres: 0.54 };

  const easel = getEasel();
  const { limits } = easel.terms;
  const { sea } = $derived(easel);
  const [from, to] = $derived(easel.ruler);
  const angles = [
    { key: 'lat', label: 'Latitude, degrees', most: limits.mostLatitude, ways: ['north', 'south'] },
    { key: 'lon', label: 'Longitude, degrees', most: 180, ways: ['east', 'west'] },
  ] as const;
  let distance = $state<number | null>(null);
  let unit = $state<keyof typeof NM_IN>('nautical miles');

  function measure(keeps: 'grid' | 'miles'): void {
    if (!from || !to) return;
    void easel.attempt(() => {
      easel.put(rescaled(sea, [from, to], (distance ?? 0) * NM_IN[unit], keeps, limits));
      easel.ruler = [];
      easel.notice = { text: 'The scale is set.', problem: false };
    });
  }

  /** Nought has no sign, so the least that can be shown stands for it on the far side. */
  function signed(degrees: number, sign: number): number {
    return sign < 0 ? -Math.max(0.01, Math.abs(degrees)) : Math.abs(degrees);
  }
</script>

<Figure
  label="A square’s side, in nautical miles"
  value={sea.squareNm}
  least={limits.leastSquareNm}
  most={mostSquareNm(sea, limits)}
  onset={(squareNm: number) => easel.set({ squareNm })}
/>
<p class="aside">{extentInWords(sea)}</p>
{#if from && to}
  <form
    class="card next stack"
    onsubmit={(event) => {
      event.preventDefault();
      measure('grid');
    }}
  >
    <div class="pair">
      <label class="labelled">
        They are apart by
        <input
          class="field"
          type="number"
          step="any"
          min="0"
          bind:value={distance}
          {@attach (box: HTMLElement) => box.focus()}
        />
      </label>
      <select class="field" aria-label="Measured in" bind:value={unit}>
        {#each Object.keys(NM_IN) as each (each)}<option>{each}</option>{/each}
      </select>
    </div>
    <button class="button">Set the scale, and keep this grid</button>
    <button class="button" type="button" onclick={() => measure('miles')}>
      Set it, and keep {sea.squareNm}-mile squares
    </button>
  </form>
{:else}
  <p>
    {from
      ? 'Now click the second place.'
      : 'Or click two places on the map, such as the ends of its scale bar, and say how far apart they are.'}
  </p>
{/if}
<h3 class="eyebrow">The middle of the grid</h3>
{#each angles as { key, label, most, ways } (key)}
  <div class="pair">
    <Figure
      {label}
      value={Math.abs(sea[key])}
      least={-most}
      {most}
      onset={(degrees: number) =>
        easel.set({ [key]: signed(degrees, Math.min(degrees, sea[key])) })}
    />
    <select
      class="field"
      aria-label="{ways[0]} or {ways[1]}"
      value={sea[key] < 0 ? '-1' : '1'}
      onchange={({ currentTarget }) =>
        easel.set({ [key]: signed(sea[key], Number(currentTarget.value)) })}
    >
      <option value="1">{ways[0]}</option>
      <option value="-1">{ways[1]}</option>
    </select>
  </div>
{/each}
<p class="aside">The sun, the moon and the seasons follow these. {clockInWords(sea)}</p>
