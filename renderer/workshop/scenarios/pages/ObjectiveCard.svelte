<script lang="ts">
  import type { Objective } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Figure from '../fields/Figure.svelte';
  import Line from '../fields/Line.svelte';
  import PortChoice from '../fields/PortChoice.svelte';
  import Remove from '../fields/Remove.svelte';
  import Tick from '../fields/Tick.svelte';
  import { OBJECTIVES } from '../wording.ts';

  const { objective, index }: { objective: Objective; index: number } = $props();

  const editor = getEditor();
  const { kind, ships } = $derived(objective);
  const { label, worth } = $derived(OBJECTIVES[kind]);
  const owner = $derived(kind === 'keep in' || kind === 'bombard' ? editor.enemy : editor.side);
  const bodies = $derived(
    [...owner.forces, { name: 'Lost', ships: owner.losses ?? [] }].filter(
      (body) => body.ships.length > 0,
    ),
  );
  const named = $derived(
    bodies.flatMap((body) => body.ships).filter(({ id }) => ships.includes(id)),
  );

  function tick(ids: string[], on: boolean): void {
    const others = named.map(({ id }) => id).filter((id) => !ids.includes(id));
    editor.set(objective, { ships: on ? [...others, ...ids] : others });
  }
</script>

<section class="card stack" aria-label="Objective {index + 1}">
  <Line>
    <h3 class="heading">{index + 1}. {label}</h3>
    {#snippet end()}<Remove
        what="objective {index + 1}"
        onclick={() => editor.remove(editor.side.objectives, objective)}
      />{/snippet}
  </Line>
  <div class="terms">
    <label class="labelled">
      In the side’s orders
      <input
        class="field"
        maxlength="200"
        value={objective.text}
        oninput={({ currentTarget }) => editor.write(objective, 'text', currentTarget.value)}
      />
    </label>
    <Figure
      label={worth}
      value={objective.pointsEach}
      limit="points"
      onset={(pointsEach) => editor.set(objective, { pointsEach })}
    />
  </div>
  {#if kind === 'bombard' || kind === 'defend'}
    <PortChoice
      label="Port"
      port={objective.port}
      side={owner}
      onset={(port) => editor.set(objective, { port })}
    />
  {:else}
    <details
      class="fold"
      {@attach (fold: HTMLDetailsElement) => void (fold.open ||= ships.length === 0)}
    >
      <summary>
        <span class={[named.length > 0 && 'ship']}>
          {named.map(({ name }) => name).join(', ') || 'Tick the ships'}
        </span>
      </summary>
      {#each bodies as body, place (place)}
        {const ids = $derived(body.ships.map(({ id }) => id))}
        <div class="row ships">
          <Tick on={ids.every((id) => ships.includes(id))} onset={(on) => tick(ids, on)}>
            <strong>{body.name}</strong>
          </Tick>
          {#each body.ships as { id, name }, rank (rank)}
            <Tick on={ships.includes(id)} onset={(on) => tick([id], on)}>
              <span class="ship">{name}</span>
            </Tick>
          {/each}
        </div>
      {/each}
    </details>
  {/if}
</section>

<style>
  .terms {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 90px;
    gap: 8px;
  }

  .ships {
    gap: 4px 12px;
    padding: 6px 0 6px 14px;
    border-top: 1px solid var(--line);
  }
</style>
