<script lang="ts">
  import type { OwnShip } from '../../../electron/api/types.ts';
  import Choice from '../../room/Choice.svelte';
  import { capital } from '../../words.ts';
  import type { DraftOf } from '../draft.svelte.ts';
  import type { Terms } from './edits.ts';
  import ShipEditor from './ShipEditor.svelte';

  const { draft, terms }: { draft: DraftOf<'ship'>; terms: Terms } = $props();

  const USUAL_RIGS: Record<OwnShip['type'], OwnShip['rig']> = {
    sloop: 'ship',
    brig: 'brig',
    schooner: 'schooner',
    cutter: 'cutter',
    lugger: 'lugger',
    gunboat: 'lugger',
    merchantman: 'brig',
  };

  const { name, type, rig, nation, design } = $derived(draft.contents);
  const isListed = $derived(terms.nations.some(([id]) => id === nation));

  function set(change: Partial<OwnShip>): void {
    draft.change((ship) => Object.assign(ship, change));
  }
</script>

<div>
  <ShipEditor
    {name}
    shipClass={{ id: 'model', name, type, nation, sail: { rig } }}
    {design}
    {terms}
    edit={(change, gesture) => draft.change((ship) => change(ship.design), gesture)}
  >
    <Choice
      label="Type"
      value={type}
      options={terms.types.map((each) => [each, capital(each)] as const)}
      onchoose={(chosen: OwnShip['type']) => set({ type: chosen, rig: USUAL_RIGS[chosen] })}
    />
    <Choice
      label="Rig"
      value={rig}
      options={terms.rigs.map((each) => [each, capital(each)] as const)}
      onchoose={(chosen: OwnShip['rig']) => set({ rig: chosen })}
    />
    <Choice
      label="Flag"
      value={nation}
      options={[
        ...terms.nations,
        isListed ? ['', 'Another'] : [nation, capital(nation) || 'Another'],
      ]}
      onchoose={(chosen: string) => set({ nation: chosen })}
    />
  </ShipEditor>
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 10px 16px 12px;
  }
</style>
