<!-- @component SKM-7: the coming move, moment by moment, with the guns' best chance at each. Slide along it to see their lines. -->
<script lang="ts">
  import type { SkirmishProspect } from '../../../../electron/api/types.ts';
  import { distancesOf } from '../plan/table-top.ts';
  import { areRaking, STEPS } from '../record.ts';
  import type { Moment } from './foresight.ts';

  interface Props {
    prospect: SkirmishProspect;
    moments: Moment[];
    step: number | null;
    valueText: string;
    onslide: (step: number) => void;
  }

  const { prospect, moments, step, valueText, onslide }: Props = $props();

  const SLIDER_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End', 'PageUp', 'PageDown'];

  const most = $derived(Math.max(1, ...moments.map(({ worth }) => worth)));
  const turning = $derived.by(() => {
    const distances = distancesOf(prospect);
    return prospect.changes.map(({ atCm }) => distances.findIndex((cm) => cm >= atCm - 0.5));
  });
</script>

<div class="strip">
  <ol aria-hidden="true">
    {#each moments as { lines, worth, firing }, at (at)}
      <li
        class={{ raking: areRaking(lines), slid: at === step }}
        style:--share="{(100 * worth) / most}%"
      >
        <span class="marks">{turning.includes(at) ? '◆' : ''}{firing > 0 ? `▼${firing}` : ''}</span>
        {lines.length > 0 ? Math.max(...lines.map(({ chancePct }) => chancePct)) : '·'}
      </li>
    {/each}
  </ol>
  <input
    type="range"
    aria-label="Along the move"
    aria-valuetext={valueText}
    min="0"
    max={STEPS}
    value={step ?? 0}
    oninput={({ currentTarget }) => onslide(currentTarget.valueAsNumber)}
    onclick={({ currentTarget }) => onslide(currentTarget.valueAsNumber)}
    onpointerup={({ currentTarget }) => currentTarget.blur()}
    onkeydown={(event) => SLIDER_KEYS.includes(event.key) && event.stopPropagation()}
  />
</div>

<style>
  .strip {
    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: 5px;
  }

  .strip:has(:focus-visible) {
    outline: 2px solid var(--own);
    outline-offset: 1px;
  }

  ol {
    display: flex;
    gap: 1px;
  }

  li {
    --bar: color-mix(in srgb, var(--own) 26%, var(--well));
    display: grid;
    flex: 1 1 0;
    grid-template-rows: 13px 1fr;
    min-width: 0;
    height: 30px;
    border-radius: 2px;
    background: linear-gradient(to top, var(--bar) var(--share), var(--well) var(--share));
    font: 600 11px/1.3 var(--sans);
    text-align: center;
  }

  .raking {
    --bar: color-mix(in srgb, var(--flame) 42%, var(--well));
    box-shadow: inset 0 -2px var(--ink);
  }

  .slid {
    outline: 2px solid var(--brass);
  }

  .marks {
    font-size: 9px;
    white-space: nowrap;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
  }
</style>
