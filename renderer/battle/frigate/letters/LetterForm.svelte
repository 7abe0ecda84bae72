<!-- @component GPT-12: the sheet on which one captain writes this turn's letter. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Company, Letter, Replay, RivalryShown } from '../../../../electron/api/types.ts';
  import { mishaps } from '../../../mishaps/mishaps.svelte.ts';
  import RuleLink from '../../../tables/RuleLink.svelte';
  import { getConduct } from '../../conduct.svelte.ts';
  import { captainAt, shipName, surnameAt, type DatedLetter } from '../seats/rivals.ts';
  import { wardroomOf } from '../seats/wardroom.svelte.ts';
  import { openingDraft } from './drafting.ts';
  import RequestField from './RequestField.svelte';
  import Seal from './Seal.svelte';

  interface Props {
    replay: Replay;
    rivalry: RivalryShown;
    company: Company;
    from: number;
    letters: DatedLetter[];
  }

  const { replay, rivalry, company, from, letters }: Props = $props();

  const conduct = getConduct();
  const wardroom = wardroomOf(conduct);
  const { drafts } = wardroom;
  let draft = $state.raw(
    untrack(() =>
      openingDraft({
        from,
        company,
        letters,
        kept: drafts.of(from),
        answering: wardroom.answering?.from,
      }),
    ),
  );
  let refused = $state(false);
  const readers = $derived(company.readers.filter((ship) => ship !== from));
  const over = $derived(draft.text.length - rivalry.mostCharacters);
  /** The desk lies over the card that would say so. */
  const problem = $derived(drafts.problem ?? conduct.sitting.scribe.problem);
  const isReady = $derived(over <= 0 && draft.text.trim() !== '');

  function change(changes: Partial<Letter>): void {
    draft = { ...draft, ...changes };
    drafts.keep(draft);
  }

  async function seal(event: Event): Promise<void> {
    event.preventDefault();
    if (!isReady) return;
    refused = !(await conduct.transact({ act: 'seal', letter: draft }));
    if (!refused) wardroom.open = null;
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void seal(event);
  }
</script>

<svelte:window onkeydown={press} />

<form class="letter-paper" onsubmit={seal}>
  <p class="dateline">
    His Majesty’s Ship <i>{shipName(replay, from)}</i>, turn {replay.turns.length}
  </p>
  <div class="row" role="group" aria-label="To">
    <span class="prose">To</span>
    {#each readers as to (to)}
      <button
        type="button"
        class="button"
        aria-pressed={to === draft.to}
        onclick={() => change({ to })}
      >
        <Seal {replay} ship={to} px={20} />
        {surnameAt(replay, to)}
      </button>
    {/each}
  </div>
  <textarea
    aria-label="Your letter"
    aria-describedby="letter-length"
    placeholder="Sir,"
    bind:value={() => draft.text, (text) => change({ text })}
    {@attach (field: HTMLElement) => field.focus()}></textarea>
  <div class="foot">
    <p id="letter-length" class={over > 0 ? 'warning' : 'aside'}>
      {draft.text.length} of {rivalry.mostCharacters} characters{over > 0
        ? `: cut ${over} to seal it`
        : ''}
    </p>
    <p class="signature">{captainAt(replay, from)?.name}</p>
  </div>
  <footer>
    <RequestField
      label="Request"
      {replay}
      targets={company.targets}
      bind:request={() => draft.request, (request) => change({ request })}
    />
    <label class="labelled">
      <span>Tone</span>
      <select class="field" bind:value={() => draft.tone, (tone) => change({ tone })}>
        <option value="civil">Civil</option>
        <option value="cutting">Cutting</option>
      </select>
    </label>
    <button class="button primary" disabled={!isReady}>Seal it <kbd>Ctrl Enter</kbd></button>
  </footer>
  {#if refused || problem}
    <p class="warning" role="alert">
      {problem ?? mishaps.trouble?.message ?? 'It could not be sealed just now.'} Your words are kept.
    </p>
  {:else}
    <p class="aside">
      {#if company.played.includes(draft.to)}
        {surnameAt(replay, draft.to)} goes by the request and the tone. A cutting letter offends, but
        may sting a proud man to engage. The words are for the referee.
      {:else}
        {surnameAt(replay, draft.to)} will read it in the next turn, and do as he likes.
      {/if}
      <RuleLink rule="GPT-14" />
    </p>
  {/if}
</form>

<style>
  form {
    display: grid;
    flex: 1;
    grid-template: auto auto minmax(90px, 1fr) / minmax(0, 1fr);
    gap: 8px;
    padding: 16px 26px 14px;
    box-shadow: 0 3px 14px rgb(0 0 0 / 45%);
  }

  .dateline {
    font: 16px var(--serif);
    text-align: right;
  }

  .row .button {
    padding: 3px 10px 3px 6px;
  }

  textarea {
    padding: 0 4px;
    border: 0;
    border-radius: 2px;
    background: repeating-linear-gradient(transparent 0 31px, var(--line) 31px 32px) local;
    font: 21px/32px var(--serif);
    resize: none;
  }

  textarea:focus-visible {
    outline: 1px dotted var(--edge);
  }

  .foot {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  .signature {
    font: italic 500 24px/1 var(--serif);
  }

  footer {
    display: grid;
    grid-template-columns: 3fr 2fr auto;
    align-items: end;
    gap: 10px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
