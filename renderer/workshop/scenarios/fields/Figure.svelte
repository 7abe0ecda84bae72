<!-- @component A number within one of the scenario's limits. -->
<script lang="ts">
  import type { Limit } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';

  interface Props {
    label: string;
    value: number;
    limit: Limit | { least: number; most: number };
    step?: number;
    /** In a table, whose heading says what it is. */
    bare?: boolean;
    onset: (value: number) => void;
  }

  const { label, value, limit, step = 1, bare = false, onset }: Props = $props();

  const { limits } = getEditor().stock;
  const { least, most } = $derived(typeof limit === 'string' ? limits[limit] : limit);

  function settle({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }): void {
    const typed = Number.isNaN(box.valueAsNumber) ? value : box.valueAsNumber;
    const stepped = Number((Math.round(typed / step) * step).toFixed(1));
    const within = Math.min(most, Math.max(least, stepped));
    box.value = String(within);
    onset(within);
  }
</script>

<label class={['labelled', { bare }]}>
  <span class={{ unseen: bare }}>{label}</span>
  <input class="field" type="number" min={least} max={most} {step} {value} onchange={settle} />
</label>

<style>
  input {
    width: 100%;
    min-width: 72px;
    max-width: 120px;
  }

  .bare {
    position: relative;
  }

  .bare input {
    width: 58px;
    min-width: 0;
    padding: 2px 2px 2px 6px;
  }
</style>
