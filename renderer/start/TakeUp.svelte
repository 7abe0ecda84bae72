<!-- @component The way in for a war that the player has already begun, on paper or on his table. -->
<script lang="ts">
  import type { Output } from '../../electron/api/types.ts';
  import { call, messageOf } from '../client.ts';
  import Dialog from '../dialogs/Dialog.svelte';
  import { openNew } from '../workshop/scenarios/origins.ts';

  const { onclose }: { onclose: () => void } = $props();

  let scenarios = $state.raw<Output<'scenarioOrigins'>['scenarios']>([]);
  let chosen = $state(0);
  let problem = $state<string | null>(null);

  function complain(error: unknown): void {
    problem = messageOf(error);
  }

  call('scenarioOrigins', {}).then((found) => {
    scenarios = found.scenarios;
    chosen = Math.max(
      0,
      scenarios.findIndex(({ scope }) => scope === 'war'),
    );
  }, complain);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const from = scenarios[chosen]?.source;
    if (from) openNew({ kind: 'continue', from }).catch(complain);
  }
</script>

<Dialog title="Continue a war I have already begun" {onclose}>
  <p class="prose">
    Dogger copies the scenario that is nearest to your war, and you bring the copy up to date. You
    can stop half way: it is kept among your scenarios.
  </p>
  <ol class="prose">
    <li>Set the date that you have reached.</li>
    <li>Put each force where it is, and mark damage, coal and losses.</li>
    <li>Carry in the score.</li>
    <li>Begin, and paste your old posts and photographs into the diary.</li>
  </ol>
  {#if problem}<p class="card problem" role="alert">{problem}</p>{/if}
  <form onsubmit={submit}>
    <label class="labelled">
      The nearest scenario
      <select class="field" bind:value={chosen}>
        {#each scenarios as { title }, index (index)}<option value={index}>{title}</option>{/each}
      </select>
    </label>
    <button class="button primary" disabled={scenarios.length === 0}>
      Copy it, and set the date
    </button>
  </form>
</Dialog>

<style>
  ol {
    padding-left: 24px;
    list-style: decimal;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
    margin-top: 6px;
  }
</style>
