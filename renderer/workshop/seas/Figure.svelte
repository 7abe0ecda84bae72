<!-- @component A number within limits, which need not be whole. -->
<script lang="ts">
  import { within } from './layout.ts';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    onset: (value: number) => void;
  }

  const { label, value, least, most, onset }: Props = $props();

  function settle({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }): void {
    const typed = Number.isNaN(box.valueAsNumber) ? value : within(box.valueAsNumber, least, most);
    box.value = String(typed);
    onset(typed);
  }
</script>

<label class="labelled">
  {label}
  <input class="field" type="number" step="any" min={least} max={most} {value} onchange={settle} />
</label>
