<!-- @component One ship of the battle, in the editor of ships and crews. Each change is a step of the builder's. -->
<script lang="ts">
  import type {
    ClassCard,
    ModelDesign,
    RoomBattle,
    RoomSquadron,
    SailingClass,
  } from '../../../electron/api/types.ts';
  import UndoRedo from '../../battle/UndoRedo.svelte';
  import { call, messageOf } from '../../client.ts';
  import Dialog from '../../dialogs/Dialog.svelte';
  import { addDocument } from '../../workshop/documents.ts';
  import type { Terms } from '../../workshop/ships/edits.ts';
  import ShipEditor from '../../workshop/ships/ShipEditor.svelte';
  import type { Place } from '../begin.ts';
  import { draft } from '../draft.svelte.ts';
  import { getWorkbench } from '../workbench.svelte.ts';

  interface Props {
    at: [place: Place, squadron: number, inLine: number];
    card: ClassCard & SailingClass;
    onclose: () => void;
  }

  const { at, card, onclose }: Props = $props();

  const bench = getWorkbench();
  const ship = $derived(shipIn(draft.battle));
  const name = $derived(ship?.name ?? '');
  const model = $derived(ship?.model);
  /** Undo here stops at what she was when the editor was opened. */
  const floor = draft.steps;
  let news = $state('');
  /** Nor does Redo reach what was undone before. */
  let hasChanged = $state(false);

  function shipIn({ sides }: RoomBattle): RoomSquadron['ships'][number] | undefined {
    return sides[at[0]].squadrons[at[1]]?.ships[at[2]];
  }

  $effect(() => {
    if (draft.steps > floor) hasChanged = true;
  });

  function edit(
    design: ModelDesign,
    change: (design: ModelDesign) => unknown,
    gesture?: string,
  ): void {
    const changed = structuredClone(design);
    change(changed);
    if (JSON.stringify(changed) === JSON.stringify(design)) return;
    news = '';
    draft.change(
      (battle) => Object.assign(shipIn(battle) ?? {}, { model: changed }),
      gesture && `${at.join()} ${gesture}`,
    );
  }

  function retrace(way: 'undo' | 'redo'): void {
    if (way === 'redo' ? hasChanged : draft.steps > floor) draft[way]();
  }

  function press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    retrace(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
  }

  async function keep(design: ModelDesign, { types }: Terms): Promise<void> {
    const type = types.find((each) => each === card.type) ?? 'sloop';
    try {
      await addDocument('ship', { name, type, rig: card.sail.rig, nation: card.nation, design });
      await bench.listOwnShips();
      news = `A copy of ${name} is now among Your ships.`;
    } catch (error) {
      news = messageOf(error);
    }
  }

  // svelte-ignore state_referenced_locally
  const papers = Promise.all([
    call('shipTerms', {}),
    call('surveyShip', { name, shipClass: card }),
  ]);
</script>

<svelte:window onkeydown={press} />

<div class="holder">
  <Dialog title="{name}: deck and crew" wide {onclose}>
    {#await papers then [terms, usual]}
      {const design = $derived(model ?? usual.design)}
      <div class="body">
        <ShipEditor
          {name}
          shipClass={card}
          {design}
          {terms}
          edit={(...change) => edit(design, ...change)}
        />
        <footer class="row">
          <UndoRedo
            canUndo={draft.steps > floor}
            canRedo={hasChanged && draft.canRedo}
            onretrace={retrace}
          />
          <button
            class="button"
            disabled={!model}
            onclick={() => draft.change((battle) => delete shipIn(battle)?.model)}
          >
            Back to her class’s model
          </button>
          <p class="aside" role="status">{news}</p>
          <button class="button primary" onclick={() => keep(design, terms)}>
            Keep her for other battles
          </button>
        </footer>
      </div>
    {:catch error}
      <p class="warning">{messageOf(error)}</p>
    {/await}
  </Dialog>
</div>

<style>
  .holder {
    display: contents;
  }

  .holder :global(dialog.wide[open]) {
    width: 1400px;
    height: 860px;
    font-size: 13px;
  }

  .body {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 10px;
  }

  footer p {
    flex: 1;
    text-align: right;
  }
</style>
