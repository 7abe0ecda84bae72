<script lang="ts">
  import Droplet from '@lucide/svelte/icons/droplet';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Flag from '@lucide/svelte/icons/flag';
  import Flame from '@lucide/svelte/icons/flame';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { particulars } from '../../words.ts';
  import type { Standing } from '../standings.ts';
  import { getTable } from '../table.svelte.ts';
  import type { Career } from '../timeline.ts';

  interface Props {
    career: Career;
    standing: Standing | undefined;
    /** Her state is then as it was last seen. */
    outOfSight: boolean;
    chosen: boolean;
    /** She is in the unit whose orders are in the panel. */
    ordered: boolean;
    onchoose: () => void;
  }

  const { career, standing, outOfSight, chosen, ordered, onchoose }: Props = $props();

  const { rules } = getTable();
  const { ship } = $derived(career);
  const own = $derived(career.own !== Boolean(standing?.isPrize));
  const fate = $derived(standing?.fate ?? null);
  const glance = $derived(standing && !fate ? rules.glance(standing, career) : null);
  const state = $derived(
    fate ??
      particulars(
        standing?.isPrize === true && 'a prize',
        outOfSight && 'out of sight',
        glance?.words ?? null,
      ),
  );

  function bringIntoView(line: HTMLElement): void {
    line.scrollIntoView({ block: 'nearest' });
  }
</script>

<li {@attach chosen && bringIntoView}>
  <button
    class={{ enemy: !own, ordered }}
    aria-pressed={chosen}
    title="{ship.name}: {state}"
    onclick={onchoose}
  >
    <span class={['name', { lost: fate, site: ship.shore }]}>{ship.name}</span>
    <span class="unseen">{state}</span>
    <span class="signs" aria-hidden="true">
      {#if standing?.isPrize}<Flag size={11} strokeWidth={2.4} />{/if}
      {#if outOfSight && !fate}<EyeOff size={11} />{/if}
      {#if glance?.burning}<Flame size={11} color="var(--flame)" strokeWidth={2.6} />{/if}
      {#if glance?.flooding}<Droplet size={11} color="var(--flood)" strokeWidth={2.6} />{/if}
      {#if glance?.troubled}<TriangleAlert size={11} strokeWidth={2.4} />{/if}
    </span>
    <span class={['sound', { pipped: glance?.pips }]} style:--pips={glance?.pips}>
      <span style:width="{glance?.soundPct ?? 0}%"></span>
    </span>
  </button>
</li>

<style>
  button {
    --side: var(--own);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    width: 100%;
    height: clamp(24px, 3vh, 32px);
    padding: 0 4px 1px 4px;
    border: 1px solid transparent;
    border-radius: 4px;
    background: none;
    text-align: left;
    cursor: pointer;
    outline-offset: -2px;
  }

  .enemy {
    --side: var(--enemy);
  }

  button:hover,
  .ordered {
    background: var(--well);
  }

  button[aria-pressed='true'] {
    border-color: var(--side);
    background: var(--card);
  }

  .name {
    overflow: hidden;
    font: italic 500 clamp(14.5px, 1.6vh, 17px) / 1.15 var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .site {
    font-style: normal;
  }

  .lost {
    color: var(--muted);
    text-decoration: line-through 1px;
  }

  .signs,
  .sound {
    display: flex;
  }

  .sound {
    grid-column: 1 / -1;
    height: 2px;
    background: var(--line);
  }

  .pipped {
    height: 4px;
    mask: linear-gradient(to left, transparent 3px, #000000 3px) 0 0 / calc(100% / var(--pips));
  }

  .sound span {
    background: var(--side);
  }
</style>
