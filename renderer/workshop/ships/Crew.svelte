<!-- @component A model's figures. Enter goes down the names, and a pasted list fills them. -->
<script lang="ts">
  import Cross from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { ModelDesign } from '../../../electron/api/types.ts';
  import { capital, counted } from '../../words.ts';
  import Count from './Count.svelte';
  import {
    enterHands,
    handsIn,
    setCrew,
    setRole,
    type Edit,
    type Hand,
    type Terms,
  } from './edits.ts';
  import TextBox from './TextBox.svelte';

  interface Props {
    design: ModelDesign;
    terms: Terms;
    edit: Edit;
    /** For new figures. */
    names: readonly string[];
    onlook: (figure: number | null) => void;
  }

  const { design, terms, edit, names, onlook }: Props = $props();

  const id = $props.id();
  const { crew } = $derived(design);
  const most = $derived(terms.limits.crew);
  let news = $state('');

  function change(index: number, alter: (hand: Hand) => unknown, gesture?: string): void {
    edit((each) => each.crew.slice(index, index + 1).forEach(alter), gesture);
  }

  async function goTo(index: number): Promise<void> {
    await tick();
    document.getElementById(`${id}-${Math.min(index, crew.length - 1)}`)?.focus();
  }

  function add(): void {
    if (crew.length < most) edit((each) => setCrew(each, crew.length + 1, names));
    void goTo(most);
  }

  function remove(index: number): void {
    edit((each) => each.crew.splice(index, 1));
    void goTo(index);
  }

  function press(event: KeyboardEvent, index: number): void {
    const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    void goTo(index + by);
  }

  function paste(event: ClipboardEvent, index: number): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    const hands = handsIn(text, terms);
    const taken = hands.slice(0, most - index);
    edit((each) => enterHands(each, index, taken));
    const left = hands.length - taken.length;
    news = `Entered ${counted(taken.length, 'figure')}.${left > 0 ? ` There was no room for ${left} more.` : ''}`;
  }
</script>

<section class="card" aria-label="Crew">
  <header class="row">
    <h3 class="eyebrow">Crew</h3>
    <Count
      label="Figures"
      value={crew.length}
      least={1}
      {most}
      whenLeft
      onset={(count) => edit((each) => setCrew(each, count, names))}
    />
    <span class="aside">figures, of at most {most}</span>
    <button class="button small" disabled={crew.length >= most} onclick={add}>Add a figure</button>
  </header>
  <ol onfocusout={() => onlook(null)} onpointerleave={() => onlook(null)}>
    {#each crew as { name, role, arm }, index (index)}
      <li onfocusin={() => onlook(index)} onpointerenter={() => onlook(index)}>
        <span class="aside number" aria-hidden="true">{index + 1}</span>
        <TextBox
          id="{id}-{index}"
          label="Figure {index + 1}’s name"
          maxlength={terms.limits.nameLength}
          text={name}
          onset={(given) => change(index, (hand) => (hand.name = given), `name ${index}`)}
          onkeydown={(event: KeyboardEvent) => press(event, index)}
          onpaste={(event: ClipboardEvent) => paste(event, index)}
        />
        <select
          class="field"
          aria-label="Figure {index + 1}’s role"
          bind:value={
            () => role, (given: Hand['role']) => change(index, (hand) => setRole(hand, given))
          }
        >
          {#each terms.roles as each (each)}<option value={each}>{capital(each)}</option>{/each}
        </select>
        <select
          class="field"
          aria-label="Figure {index + 1}’s arms"
          bind:value={
            () => arm, (given: Hand['arm']) => change(index, (hand) => (hand.arm = given))
          }
        >
          {#each terms.arms as each (each)}<option value={each}>{capital(each)}</option>{/each}
        </select>
        <button
          class="button small"
          aria-label="Remove {name}"
          disabled={crew.length <= 1}
          onclick={() => remove(index)}
        >
          <Cross size={13} aria-hidden="true" />
        </button>
      </li>
    {/each}
  </ol>
  <p class="aside">
    <strong role="status">{news}</strong>
    Enter goes to the next name. You can paste a list, one to a line:
    <i>Tom Oakes, gunner, musket</i>
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
  }

  header .button {
    margin-left: auto;
  }

  ol {
    position: relative;
    overflow-y: auto;
    margin-inline: -4px;
    padding: 2px 4px;
    scrollbar-width: thin;
  }

  li {
    display: grid;
    grid-template-columns: 16px minmax(0, 1fr) auto auto 26px;
    align-items: center;
    gap: 4px;
    padding-block: 2px;
  }

  .number {
    text-align: right;
  }

  select {
    padding: 2px;
  }

  li .button {
    height: 25px;
    padding: 0;
  }
</style>
