<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import type { Signal } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { capital, clock, longDay } from '../words.ts';
  import Sureness from './Sureness.svelte';
  import { longAge } from './wording.ts';

  interface Keyed {
    key: string;
    signal: Signal;
  }

  interface Props {
    onChart: Keyed[];
    earlier: Keyed[];
    chosen: string | undefined;
    onchoose: (key: string) => void;
  }

  const { onChart, earlier, chosen, onchoose }: Props = $props();

  const sitting = getSitting();
  const { now } = $derived(sitting.desk.view);
  const groups = $derived([
    ...(onChart.length > 0 ? [['On the chart now', onChart] as const] : []),
    ...[...new Set(earlier.map(({ signal }) => longDay(signal.at)))].map(
      (day) => [day, earlier.filter(({ signal }) => longDay(signal.at) === day)] as const,
    ),
  ]);

  /** The list is one stop for Tab, and the arrow keys go up and down it. */
  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const rows = [...document.querySelectorAll<HTMLElement>('[data-signal]')];
    const next = rows[rows.indexOf(event.currentTarget) + by];
    next?.focus();
    next?.click();
  }
</script>

{#each groups as [heading, rows] (heading)}
  <h2 class="eyebrow">{heading}</h2>
  <ul>
    {#each rows as { key, signal } (key)}
      <li>
        <button
          data-signal
          class={{ current: rows === onChart }}
          aria-current={key === chosen}
          tabindex={key === chosen ? 0 : -1}
          onclick={() => onchoose(key)}
          onkeydown={step}
        >
          <time class="aside">{clock(signal.at)}</time>
          {#if signal.kind === 'received'}
            {const report = $derived(signal.report)}
            <Sureness sureness={report.sureness} />
            <span>
              <span class="title">{report.title}</span>
              <span class="aside">{capital(report.origin)}</span>
            </span>
            <span class="where">
              {report.square}<span class="aside">{longAge(now - report.at)}</span>
            </span>
          {:else}
            <RadioTower size={15} aria-hidden="true" />
            <span>
              <span class="title ours">Sent by {signal.force}</span>
              <span class="aside">{signal.about}</span>
            </span>
            <span class="where">
              {signal.from?.square}<span class="aside">{longAge(now - signal.at)}</span>
            </span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
{/each}

<style>
  h2 {
    margin: 14px 0 4px;
  }

  li {
    border-top: 1px solid var(--line);
  }

  button {
    display: grid;
    grid-template-columns: 36px 22px minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 10px;
    width: 100%;
    padding: 5px 8px;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--well);
  }

  button[aria-current='true'] {
    background: var(--card);
    box-shadow: inset 3px 0 var(--own);
  }

  span > span {
    display: block;
  }

  .title {
    font: 500 16px/1.2 var(--serif);
  }

  .current .title {
    color: var(--enemy);
    font-weight: 600;
  }

  .ours {
    color: var(--own);
  }

  .where {
    font-weight: 600;
    text-align: right;
  }

  .where .aside {
    font-weight: 400;
  }
</style>
