<!-- @component A small whole number that takes effect as it is typed. Out of bounds, it goes to the nearest. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    least?: number;
    most: number;
    /** It takes effect only when it is left, for a number whose first digit alone would lose work. */
    whenLeft?: boolean;
    onset: (value: number) => void;
  }

  const { label, value, least = 0, most, whenLeft = false, onset }: Props = $props();

  type Boxed = Event & { currentTarget: HTMLInputElement };

  function type({ currentTarget: { valueAsNumber: given } }: Boxed): void {
    if (!whenLeft && Number.isInteger(given) && given >= least && given <= most) onset(given);
  }

  function settle({ currentTarget: box }: Boxed): void {
    const given = Number.isNaN(box.valueAsNumber) ? value : Math.round(box.valueAsNumber);
    const within = Math.min(most, Math.max(least, given));
    box.value = String(within);
    onset(within);
  }
</script>

<input
  class={['field', { none: value === 0 }]}
  type="number"
  aria-label={label}
  title="{label}: {least} to {most}"
  min={least}
  max={most}
  {value}
  oninput={type}
  onchange={settle}
  onfocus={({ currentTarget }) => currentTarget.select()}
/>

<style>
  input {
    width: 54px;
    padding: 2px 2px 2px 7px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .none {
    border-color: var(--line);
    color: var(--muted);
    font-weight: 400;
  }
</style>
