<!-- @component The two sides' losses and gunnery, at a glance. -->
<script lang="ts">
  import ReckoningTable from '../../report/ReckoningTable.svelte';
  import type { ReportSides } from '../../rules.ts';
  import { figure } from '../../wording.ts';
  import { hitsIn, rakes, shotsBy } from '../record.ts';

  const { sides, isKnown, replay }: ReportSides = $props();

  function figuresOf({ side }: ReportSides['sides'][number]): string[] {
    const place = replay?.sides.findIndex((each) => each.side === side) ?? -1;
    const shots = replay?.turns.flatMap((_, turn) => shotsBy(replay, place, turn)) ?? [];
    return [shots.length, hitsIn(shots), hitsIn(shots.filter(rakes))].map((count) => figure(count));
  }
</script>

<ReckoningTable
  {sides}
  {isKnown}
  headings={['Guns fired', 'Hits made', 'Raking hits']}
  {figuresOf}
/>
