<!-- @component A day, in any usual spelling. -->
<script lang="ts">
  import { dayInWords, readDay } from '../dates.ts';

  const { label, day, onset }: { label: string; day: string; onset: (day: string) => void } =
    $props();

  const id = $props.id();
  let refused = $state<{ day: string; problem: string } | null>(null);
  const problem = $derived(refused?.day === day ? refused.problem : null);

  function settle({ currentTarget: box }: Event & { currentTarget: HTMLInputElement }): void {
    const reading = readDay(box.value, day);
    refused = reading.problem === undefined ? null : { day, problem: reading.problem };
    if (reading.day === undefined) return;
    box.value = dayInWords(reading.day);
    onset(reading.day);
  }
</script>

<div>
  <label class="labelled">
    {label}
    <input
      class="field"
      maxlength="60"
      aria-invalid={problem !== null}
      aria-describedby={problem ? id : undefined}
      value={dayInWords(day)}
      onchange={settle}
    />
  </label>
  {#if problem}<p class="warning" role="alert" {id}>{problem}</p>{/if}
</div>
