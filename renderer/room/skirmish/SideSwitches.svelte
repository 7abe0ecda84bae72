<!-- @component How one side of a skirmish lies as it opens. -->
<script lang="ts">
  import type { Place } from '../begin.ts';
  import { draft } from '../draft.svelte.ts';
  import Switch from '../frigate/Switch.svelte';
  import { setSideTerms, type SideTerms } from './edits.ts';

  const { place }: { place: Place } = $props();

  const given = $derived(draft.battle.skirmish?.sides?.[place] ?? {});

  function set(change: SideTerms): void {
    draft.change((battle) => setSideTerms(battle, place, change));
  }
</script>

<div>
  <Switch
    label="At anchor"
    means="as it opens"
    on={given.anchored}
    onset={(anchored) => set({ anchored })}
  />
  <Switch
    label="Boats away"
    means="manned and in the water"
    on={given.boatsAway}
    onset={(boatsAway) => set({ boatsAway })}
  />
</div>
