<!-- @component The reveal in a few sentences, and its highlights. -->
<script lang="ts">
  import type { MomentKind } from '../../electron/api/types.ts';
  import { clock, shortDay } from '../words.ts';
  import AtSea from './AtSea.svelte';
  import { KEYS } from './keys.ts';
  import KindMark from './KindMark.svelte';
  import { getProjector } from './projector.svelte.ts';
  import { KIND_NAMES, RULE_OF_SECRECY } from './wording.ts';

  /** More than this are sorted by kind, and come a page at a time. */
  const PAGE = 40;

  const projector = getProjector();
  const { title, subtitle, summary, highlights, guarded } = projector.outline;
  const kinds = [...new Set(highlights.map(({ kind }) => kind))];
  const long = highlights.length > PAGE;
  let wanted = $state<MomentKind | ''>(long && kinds.includes('battle') ? 'battle' : '');
  let listed = $state(PAGE);
  const chosen = $derived(highlights.filter(({ kind }) => wanted === '' || kind === wanted));
</script>

<section class="stack" aria-label="In short">
  <div>
    <h2 class="heading">{title}</h2>
    {#if subtitle}<p class="aside">{subtitle}</p>{/if}
  </div>
  {#each summary as sentence (sentence)}<p class="prose">{sentence}</p>{/each}
  <div>
    <AtSea />
    <details class="fold">
      <summary class="aside">Keys</summary>
      <dl class="aside">
        {#each KEYS as [keys, does] (keys)}
          <dt><kbd>{keys}</kbd></dt>
          <dd>{does}</dd>
        {/each}
      </dl>
    </details>
  </div>
  {#if highlights.length > 0}
    <div class="row">
      <h3 class="eyebrow">Highlights</h3>
      {#if long}
        <select class="field" aria-label="Kind of highlight" bind:value={wanted}>
          <option value="">All</option>
          {#each kinds as kind (kind)}<option value={kind}>{KIND_NAMES[kind]}</option>{/each}
        </select>
      {/if}
    </div>
    <ol>
      {#each chosen.slice(0, listed) as highlight (highlight.key)}
        <li>
          <button
            aria-current={projector.opened?.key === highlight.key}
            onclick={() => projector.visit(highlight)}
          >
            <KindMark kind={highlight.kind} ours={highlight.ours} />
            <span>
              {highlight.title}
              <span class="aside">
                {shortDay(highlight.at)}, {clock(highlight.at)}
                {#if highlight.led}· {highlight.led}{/if}
              </span>
            </span>
          </button>
        </li>
      {/each}
    </ol>
    {#if chosen.length > listed}
      <button class="button small" onclick={() => (listed += PAGE)}>Show more</button>
    {/if}
  {/if}
  {#if guarded}<p class="aside rule">{RULE_OF_SECRECY}</p>{/if}
</section>

<style>
  section {
    overflow-y: auto;
    padding: 14px;
    border-right: 1px solid var(--line);
    scrollbar-width: thin;
  }

  h2 {
    font-size: 22px;
  }

  .prose {
    font-size: 16px;
  }

  .row {
    justify-content: space-between;
    margin-top: 6px;
  }

  select {
    padding-block: 2px;
  }

  ol {
    margin: -4px -6px 0;
  }

  li button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 7px;
    width: 100%;
    padding: 4px 6px;
    border: 1px solid transparent;
    border-radius: 6px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  li button:hover {
    background: var(--well);
  }

  li button[aria-current='true'] {
    border-color: var(--brass);
    background: var(--brass-wash);
  }

  li .aside {
    display: block;
  }

  .rule {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 10px;
    margin: 4px 0 0 14px;
  }

  dd {
    margin: 0;
  }
</style>
