<!-- @component FOR-6: an operation's name, commander, written orders, aim and breaking point. -->
<script lang="ts">
  import type { Operation } from '../../electron/api/types.ts';
  import { getSitting } from '../campaign/sitting.svelte.ts';
  import { Pigeonhole } from '../mishaps/storage.ts';

  interface Props {
    forceId: string;
    operation: Operation;
    commandable: boolean;
  }

  const { forceId, operation, commandable }: Props = $props();

  const sitting = getSitting();
  // svelte-ignore state_referenced_locally
  const unissued = Pigeonhole.ofForm<Operation>(sitting.id, `orders of ${forceId}`);
  let draft = $state(unissued.read());

  $effect(() => unissued.keep(draft));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (draft && (await sitting.order({ kind: 'operation', forceId, ...draft }))) draft = null;
  }
</script>

{#if draft}
  <form onsubmit={submit} {@attach (form: HTMLElement) => form.querySelector('input')?.focus()}>
    <label class="labelled">
      Operation <input class="field" required maxlength="80" bind:value={draft.name} />
    </label>
    <label class="labelled">
      Commander <input class="field" maxlength="80" bind:value={draft.commander} />
    </label>
    <label class="labelled wide">
      Orders <textarea class="field" rows="3" maxlength="4000" bind:value={draft.orders}></textarea>
    </label>
    <label class="labelled">
      Aim <input class="field" maxlength="400" bind:value={draft.aim} />
    </label>
    <label class="labelled">
      Break off on losing this much strength (%)
      <input
        class="field"
        type="number"
        required
        min="1"
        max="100"
        bind:value={draft.breakOffLossPct}
      />
    </label>
    <div class="row wide">
      <button class="button primary">Issue the orders</button>
      <button class="button" type="button" onclick={() => (draft = null)}>Cancel</button>
    </div>
  </form>
{:else}
  <div class="written">
    <p class="prose">{operation.orders}</p>
    <p class="aside">
      {#if operation.aim}Aim: {operation.aim}{/if} Breaks off on losing {operation.breakOffLossPct}%
      of its strength.
      {#if commandable}
        <button class="link" onclick={() => (draft = { ...operation })}>Rewrite</button>
      {/if}
    </p>
  </div>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .wide {
    grid-column: 1 / -1;
  }

  .written {
    padding-left: 12px;
    border-left: 2px solid var(--line);
    overflow-wrap: anywhere;
  }

  .prose {
    white-space: pre-wrap;
  }
</style>
