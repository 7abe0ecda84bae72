<!-- @component A force on one line, which opens to a sheet. One is open at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ScenarioForce } from '../../../../electron/api/types.ts';
  import { counted, particulars } from '../../../words.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Fold from '../fields/Fold.svelte';

  const { force, children }: { force: ScenarioForce; children: Snippet } = $props();

  const editor = getEditor();
  const hurt = $derived(
    force.ships.filter(({ hullPct, enginesPct, gunsLost = [] }) =>
      [hullPct, enginesPct, ...gunsLost].some(Boolean),
    ).length,
  );
  const gist = $derived(
    particulars(
      counted(force.ships.length, 'ship'),
      hurt > 0 && `${hurt} damaged`,
      force.position
        ? `at sea in ${editor.squareAt(force.position)}`
        : (editor.portOf(force.port)?.name ?? 'no base'),
      force.escorts === null ? (force.plans[0]?.kind ?? null) : 'escort',
    ),
  );
</script>

<Fold item={force.id} title={force.name.trim() || 'A force with no name'} {gist}>
  {@render children()}
</Fold>
