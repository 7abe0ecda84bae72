<script lang="ts">
  import { PLACES, type Place } from '../begin.ts';
  import Choice from '../Choice.svelte';
  import { draft } from '../draft.svelte.ts';
  import { gageIn, giveGage } from './edits.ts';

  const sides = $derived(PLACES.map((each) => [each, draft.battle.sides[each].name] as const));
</script>

<Choice
  label="Weather gage"
  value={gageIn(draft.battle)}
  options={[[null, 'Neither'], ...sides]}
  onchoose={(side: Place | null) => draft.change((each) => giveGage(each, side))}
/>
