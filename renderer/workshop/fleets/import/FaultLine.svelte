<!-- @component A row that gives no ship, with the ways to put it right. -->
<script lang="ts">
  import type { PreviewRow } from '../../../../electron/api/types.ts';
  import type { Importing } from './importing.svelte.ts';

  interface Props {
    importing: Importing;
    row: PreviewRow;
    fault: NonNullable<PreviewRow['fault']>;
  }

  const { importing, row, fault }: Props = $props();

  const { remedy } = $derived(fault);
  const alike = $derived(importing.alike(row));
  const label = $derived(
    importing.preview?.fields.find(({ field }) => field === remedy?.field)?.label,
  );
  let typed = $derived(remedy?.text ?? '');

  /** The row is about to go, and the focus must not go with it. */
  function settle(event: Event & { currentTarget: HTMLElement }, act: () => void): void {
    event.preventDefault();
    event.currentTarget.closest<HTMLElement>('[tabindex]')?.focus();
    act();
  }
</script>

<div class="fault" role="group" aria-label="Row {row.number}">
  <p class="warning">{fault.message}</p>
  <p class="aside cells">{row.text}</p>
  <div class="row">
    {#if remedy}
      {#if remedy.suggestion}
        <button
          class="button small primary"
          onclick={(event) => settle(event, () => importing.mend(alike))}
        >
          Make it {remedy.suggestion}{alike.length > 1 ? `, in ${alike.length} rows` : ''}
        </button>
      {/if}
      {#if remedy.units}<span class="aside">The column is in</span>{/if}
      {#each remedy.units ?? [] as unit (unit)}
        <button
          class="button small"
          onclick={(event) => settle(event, () => importing.measure(remedy.field, unit))}
        >
          {unit}
        </button>
      {/each}
      <form class="row" onsubmit={(event) => settle(event, () => importing.mend([row], typed))}>
        <label class="row aside">{label} <input class="field" bind:value={typed} /></label>
        <button class="button small" disabled={typed === remedy.text}>Mend</button>
      </form>
    {/if}
    <button
      class="button small"
      onclick={(event) => settle(event, () => importing.leaveOut([row]))}
    >
      Leave it out
    </button>
  </div>
</div>

<style>
  .fault {
    display: grid;
    gap: 3px;
    padding: 7px 10px 9px;
    border-bottom: 1px solid var(--line);
    border-left: 4px solid var(--enemy);
    background: var(--brass-wash);
  }

  .warning {
    font-weight: 600;
  }

  .cells {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  form {
    margin-left: auto;
  }

  input {
    width: 150px;
    padding-block: 3px;
    color: var(--ink);
  }
</style>
