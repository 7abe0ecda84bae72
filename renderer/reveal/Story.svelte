<!-- @component The moments of the days that are being shown. What is yet to come is set in grey. -->
<script lang="ts">
  import type { KeyedMoment } from '../../electron/api/types.ts';
  import { clock, longDay } from '../words.ts';
  import KindMark from './KindMark.svelte';
  import OpenMoment from './OpenMoment.svelte';
  import { isInSight } from './picture.ts';
  import { getProjector } from './projector.svelte.ts';

  const projector = getProjector();
  const moments = $derived(projector.moments?.filter(isKnown));
  const latest = $derived(moments?.findLast(({ at }) => at <= projector.at)?.key ?? -1);
  const focus = $derived(projector.opened?.key ?? latest);
  let list: HTMLElement | undefined = $state();

  /** On one side's chart, only what that side knew of. */
  function isKnown({ kind, ours, key }: KeyedMoment): boolean {
    if (projector.sight === 'truth' || key === projector.opened?.key) return true;
    if (kind === 'near miss' || kind === 'unheard') return false;
    return ours === null || isInSight({ ours }, projector.sight);
  }

  $effect(() => {
    const block = projector.opened ? 'start' : 'center';
    if (moments) list?.querySelector(`[data-moment="${focus}"]`)?.scrollIntoView({ block });
  });
</script>

<section aria-label="Hour by hour" bind:this={list}>
  {#each moments ?? [] as moment, index (moment.key)}
    {const open = $derived(projector.opened?.key === moment.key)}
    {const before = $derived(moments?.[index - 1])}
    {#if !before || longDay(before.at) !== longDay(moment.at)}
      <h2 class="eyebrow">{longDay(moment.at)}</h2>
    {/if}
    <article
      data-moment={moment.key}
      class={{ open, later: moment.key > latest, latest: moment.key === focus }}
    >
      <button
        aria-expanded={open}
        onclick={() => (open ? (projector.opened = null) : projector.open(moment))}
      >
        <time class="aside">{clock(moment.at)}</time>
        <KindMark kind={moment.kind} ours={moment.ours} />
        <span>{moment.title}</span>
      </button>
      {#if open}<OpenMoment {moment} />{/if}
    </article>
  {:else}
    {#if moments}<p class="aside">Nothing of note happened in these days.</p>{/if}
  {/each}
</section>

<style>
  section {
    overflow-y: auto;
    padding: 0 10px 14px;
    border-left: 1px solid var(--line);
    scroll-padding-top: 8px;
    scrollbar-width: thin;
  }

  h2,
  p {
    margin: 14px 6px 4px;
  }

  article {
    border: 1px solid transparent;
    border-radius: 7px;
  }

  .latest {
    background: var(--well);
  }

  .later:not(.open) {
    color: var(--muted);
  }

  .later:not(.open) :global(svg) {
    opacity: 0.4;
  }

  .open {
    margin-block: 4px;
    border-color: var(--brass);
    background: var(--card);
  }

  button {
    display: grid;
    grid-template-columns: 34px 14px minmax(0, 1fr);
    align-items: baseline;
    gap: 7px;
    width: 100%;
    padding: 4px 6px;
    border: 0;
    border-radius: 6px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--well);
  }

  .open button {
    font-weight: 600;
  }

  time {
    font-variant-numeric: tabular-nums;
  }
</style>
