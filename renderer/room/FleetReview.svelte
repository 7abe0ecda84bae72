<!-- @component What came of loading a fleet, or of drawing one. -->
<script lang="ts">
  import { counted } from '../words.ts';
  import type { FleetLoading } from './fleet-loading.svelte.ts';

  const props: { loading: FleetLoading } = $props();

  // A side keeps one loading for as long as it is shown.
  // svelte-ignore state_referenced_locally
  const { loading } = props;
  const { waiting, problem, news, count, room } = $derived(loading);
  const total = $derived(waiting?.squadrons.flatMap(({ ships }) => ships).length ?? 0);
</script>

{#if problem}
  <div class="card problem stack">
    <p role="alert">{problem}</p>
    <div><button class="button small" onclick={() => loading.dismiss()}>Dismiss</button></div>
  </div>
{:else if waiting}
  <div class="card problem stack">
    <p role="alert">
      <b>The fleet has {counted(total, 'ship')}, and this side has room for {room}.</b>
      {waiting.squadrons.length > 1
        ? 'Choose some squadrons.'
        : 'Give it squadrons, to choose from.'}
    </p>
    {#if waiting.squadrons.length > 1}
      <div class="squadrons">
        {#each waiting.squadrons as { name, ships } (name)}
          <label>
            <input type="checkbox" value={name} bind:group={loading.wanted} />
            {name} ({ships.length})
          </label>
        {/each}
      </div>
    {/if}
    <div class="row">
      <button
        class="button small"
        disabled={count === 0 || count > room}
        onclick={() => loading.take()}
      >
        Add {counted(count, 'ship')}
      </button>
      <button class="button small" onclick={() => loading.dismiss()}>Cancel</button>
    </div>
  </div>
{/if}
<div class="aside" role="status">{news}</div>

<style>
  .squadrons {
    display: grid;
    overflow-y: auto;
    max-height: 200px;
  }

  label {
    min-height: 24px;
  }
</style>
