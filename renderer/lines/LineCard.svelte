<script lang="ts">
  import { tick } from 'svelte';
  import type { LineOfPlay } from '../../electron/api/types.ts';
  import ProseText from '../log/ProseText.svelte';
  import { counted, particulars } from '../words.ts';
  import { alongPct, moment, titleOf, type Stretch } from './arrangement.ts';

  interface Props {
    line: LineOfPlay;
    parting: string | null;
    stretch: Stretch;
    onname: (name: string) => Promise<unknown>;
    ontake: () => void;
  }

  const { line, parting, stretch, onname, ontake }: Props = $props();

  const title = $derived(titleOf(line));
  const parted = $derived(alongPct(stretch, line.parted?.at ?? stretch.from));
  const told = $derived([
    ...(line.first && JSON.stringify(line.first) !== JSON.stringify(line.last)
      ? [{ label: 'First', prose: line.first }]
      : []),
    ...(line.last ? [{ label: 'Latest', prose: line.last }] : []),
  ]);
  let typed = $state<string | null>(null);
  let namer: HTMLElement | undefined = $state();

  function takeUp(field: HTMLInputElement): void {
    field.focus();
    field.select();
  }

  async function finish(): Promise<void> {
    const name = typed?.trim();
    typed = null;
    if (name !== undefined && name !== (line.name ?? '')) await onname(name);
  }

  async function press(event: KeyboardEvent): Promise<void> {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') typed = null;
    await finish();
    await tick();
    namer?.focus();
  }
</script>

<li class={['card', 'stack', line.current && 'current']} aria-label={title}>
  <div class="head">
    {#if typed === null}
      <h4 class={['heading', line.name === null && 'nameless']}>{title}</h4>
    {:else}
      <input
        class="field heading"
        aria-label="The line’s name"
        maxlength="80"
        placeholder="What if the fleet had sailed?"
        bind:value={typed}
        onblur={finish}
        onkeydown={press}
        {@attach takeUp}
      />
    {/if}
    <button class="button small" bind:this={namer} onclick={() => (typed = line.name ?? '')}>
      {line.name === null ? 'Name it' : 'Rename'}
    </button>
    {#if !line.current}<button class="button small" onclick={ontake}>Play this line</button>{/if}
  </div>
  <div class="course" aria-hidden="true">
    <span class="shared" style:width="{parted}%"></span>
    <span class="own" style:left="{parted}%" style:right="{100 - alongPct(stretch, line.reaches)}%"
    ></span>
    <span class="place" style:left="{alongPct(stretch, line.leftAt)}%"></span>
  </div>
  <p class="aside">
    {particulars(
      parting,
      `${line.current ? 'You are at' : 'Left at'} ${moment(line.leftAt)}`,
      line.leftAt !== line.reaches && `redo goes on to ${moment(line.reaches)}`,
      line.asking && 'a decision is waiting',
      line.notes > 0 && counted(line.notes, 'note'),
    )}
  </p>
  {#each told as { label, prose } (label)}
    <div class="told">
      <span class="aside">{label}</span>
      <p class="prose"><ProseText {prose} /></p>
    </div>
  {/each}
</li>

<style>
  li {
    gap: 6px;
    padding: 12px 16px;
  }

  .current {
    border-color: var(--own);
    box-shadow: inset 3px 0 var(--own);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
  }

  .heading {
    flex: 1;
    margin: 0;
    padding-block: 2px;
  }

  .nameless {
    font-style: italic;
    font-weight: 500;
  }

  .course {
    position: relative;
    height: 12px;
    margin-inline: 6px;
  }

  .course span {
    position: absolute;
    top: 50%;
    translate: 0 -50%;
  }

  .shared {
    border-top: 2px dotted var(--edge);
  }

  .own {
    height: 4px;
    border-radius: 2px;
    background: var(--own);
  }

  .course .place {
    width: 12px;
    height: 12px;
    border: 2px solid var(--own);
    border-radius: 50%;
    background: var(--card);
    translate: -50% -50%;
  }

  .current .place {
    background: var(--brass);
  }

  .told {
    display: grid;
    grid-template-columns: 46px minmax(0, 1fr);
    align-items: baseline;
  }

  .prose {
    display: -webkit-box;
    overflow: hidden;
    font-size: 16px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
