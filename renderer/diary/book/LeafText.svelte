<!-- @component What a leaf says or shows. -->
<script lang="ts">
  import { format, parseISO } from 'date-fns';
  import type { Leaf, Span } from '../../../electron/api/types.ts';
  import ProseText from '../../log/ProseText.svelte';
  import Speaker from '../../log/Speaker.svelte';
  import RichText from '../RichText.svelte';
  import BattleReport from './BattleReport.svelte';
  import { getDiary } from './diary.svelte.ts';
  import Photographs from './Photographs.svelte';
  import Plate from './Plate.svelte';

  /** `uncovered` shows the original under a rewrite. */
  const { leaf, uncovered }: { leaf: Leaf; uncovered: boolean } = $props();

  const diary = getDiary();
  let showingOriginal = $derived(uncovered);
</script>

{#snippet original(prose: Span[])}
  <button
    class="link"
    aria-expanded={showingOriginal}
    onclick={() => (showingOriginal = !showingOriginal)}
  >
    Rewritten · {showingOriginal ? 'put away' : 'see'} the original
  </button>
  {#if showingOriginal}<p class="original"><ProseText {prose} /></p>{/if}
{/snippet}

{#if leaf.kind === 'chapter'}
  <div class="chapter">
    <p class="eyebrow">
      Chapter {diary.contents.chapters.findIndex(({ id }) => id === leaf.id) + 1}
    </p>
    <h2>{leaf.title}</h2>
  </div>
{:else if leaf.kind === 'note'}
  {#if leaf.text.length > 0}<div class="note"><RichText text={leaf.text} /></div>{/if}
  <Photographs photographs={leaf.photographs} />
  {#if leaf.sitting}
    <p class="aside">At the table on {format(parseISO(leaf.sitting.playedOn), 'd MMMM yyyy')}</p>
  {/if}
  {#if leaf.original}{@render original(leaf.original)}{/if}
{:else if leaf.kind === 'chart'}
  <Plate leafId={leaf.id} caption={leaf.caption} />
{:else if leaf.kind === 'battle'}
  <BattleReport {leaf} />
{:else if leaf.rewritten}
  {#if leaf.label !== null}<Speaker side={leaf.side} />{/if}
  <RichText text={leaf.rewritten.text} />
  {@render original(leaf.prose)}
{:else}
  <p class={[leaf.kind, { ruling: leaf.ruling }]}>
    {#if leaf.label !== null}<Speaker side={leaf.side} />{/if}
    <ProseText prose={leaf.prose} upright={leaf.kind === 'quiet'} />
  </p>
{/if}
{#if 'undone' in leaf && leaf.undone}<p class="aside">From a turn that was undone</p>{/if}

<style>
  p,
  h2 {
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }

  .quiet {
    color: var(--muted);
    font-style: italic;
  }

  .note {
    margin-left: -0.55em;
    padding-left: calc(0.55em - 2px);
    border-left: 2px solid var(--own);
    color: var(--own);
  }

  .chapter {
    text-align: center;
  }

  .eyebrow {
    letter-spacing: 0.2em;
  }

  h2 {
    margin-top: 0.2em;
    font: 500 1.75em/1.15 var(--serif);
    text-wrap: balance;
  }

  .aside {
    margin-top: 4px;
    font-family: var(--sans);
  }

  .link {
    display: block;
    min-height: 24px;
    font-size: 11px;
  }

  .original {
    padding: 0.3em 0.7em;
    border-radius: 6px;
    background: var(--well);
    font-size: 0.9em;
  }
</style>
