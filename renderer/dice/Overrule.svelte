<!-- @component Takes other faces for a roll that has been made, and says first what that takes back. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { RollAddress, RulingSheet } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { call, messageOf } from '../client.ts';
  import Bands from './Bands.svelte';
  import { resultOf } from './throws.ts';

  const { roll, onclose }: { roll: RollAddress; onclose: () => void } = $props();

  const sitting = getSitting();
  const opener = document.activeElement;
  let sheet = $state.raw<RulingSheet | null>(null);
  let problem = $state<string | null>(null);
  /** For each throw, its faces. */
  let faces = $state<number[][]>([]);

  onMount(() => {
    call('ruling', { id: sitting.id, roll }).then(
      (sent) => {
        const left = [...sent.faces];
        faces = sent.throws.map(({ count }) => left.splice(0, count));
        sheet = sent;
      },
      (error: unknown) => (problem = messageOf(error)),
    );
  });

  async function rule(given: number[] | null): Promise<void> {
    const [address, close] = [roll, onclose];
    if (await sitting.move((base) => call('overrule', { ...base, roll: address, faces: given }))) {
      close();
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void rule(faces.flat());
  }

  function giveUp(): void {
    if (opener instanceof HTMLElement) opener.focus();
    onclose();
  }

  function press(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    giveUp();
  }

  function begin(form: HTMLFormElement): void {
    form.scrollIntoView({ block: 'nearest' });
    form.querySelector('input')?.focus();
    form.querySelector('input')?.select();
  }
</script>

{#if problem}
  <p class="card problem" role="alert">{problem}</p>
{:else if sheet}
  <form
    class="card next stack"
    aria-label="Overrule the roll"
    onsubmit={submit}
    onkeydowncapture={press}
    {@attach begin}
  >
    {#each sheet.throws as thrown, place (place)}
      {const given = $derived(faces[place] ?? [])}
      <div class="row">
        {#each given, die (die)}
          <input
            class="field"
            type="number"
            required
            min="1"
            max={thrown.sides}
            aria-label="{thrown.title}: d{thrown.sides}{thrown.count > 1 ? `, no. ${die + 1}` : ''}"
            bind:value={given[die]}
          />
        {/each}
        <span class="result">
          {#if sheet.throws.length > 1}{thrown.title}:{/if}
          {#if given.every((face) => face >= 1 && face <= thrown.sides)}
            <b>{resultOf({ thrown, faces: given })}</b>
          {:else}From 1 to {thrown.sides}{/if}
        </span>
      </div>
    {/each}
    <p>{sheet.warning}</p>
    <div class="row">
      <button class="button small primary">Make it so</button>
      <button class="button small" type="button" onclick={() => rule(null)}>Roll again</button>
      <button class="link" type="button" onclick={giveUp}>Let it stand</button>
    </div>
    {#each sheet.throws as thrown, place (place)}
      {#if sheet.throws.length > 1}<p class="aside">{thrown.title}</p>{/if}
      <Bands {thrown} />
    {/each}
  </form>
{/if}

<style>
  .card {
    grid-column: 1 / -1;
    gap: 6px;
    margin-block: 2px;
    padding: 8px;
    font: 12px/1.35 var(--sans);
  }

  input {
    width: 58px;
    padding: 3px 6px;
  }

  .result {
    flex: 1;
    min-width: 90px;
  }

  b {
    font-weight: 600;
  }
</style>
