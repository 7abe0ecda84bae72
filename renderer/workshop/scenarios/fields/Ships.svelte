<!-- @component The ships of a force, a reinforcement or a pool, and the way to add more. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up-to-line';
  import type { ScenarioShip } from '../../../../electron/api/types.ts';
  import { getEditor } from '../editor.svelte.ts';
  import { enlist, moveShip } from '../edits.ts';
  import { groupsFor } from '../recruiting.ts';
  import Choice from './Choice.svelte';
  import Remove from './Remove.svelte';

  const { body, name }: { body: { ships: ScenarioShip[] }; name: string } = $props();

  const editor = getEditor();
  const { side } = $derived(editor);
  const groups = $derived(groupsFor(editor.stock, side, (id) => editor.countryName(id)));
  const others = $derived(
    side.forces.filter((force) => force !== body).map(({ id, name }) => [id, name] as const),
  );
  let chosen = $state('');

  function add(): void {
    const offers = groups.flatMap(({ title, offers }) =>
      offers.map((offer) => ({ title, ...offer })),
    );
    const offer = offers.find(({ title, label }) => `${title}/${label}` === chosen);
    if (offer) editor.alter(body, (copy, document) => enlist(document, copy, offer.recruits));
  }

  function lead(place: number): void {
    editor.alter(body.ships, (ships) => ships.unshift(...ships.splice(place, 1)));
  }
</script>

<ul aria-label="The ships of {name}">
  {#each body.ships as ship, place (ship.id + String(place))}
    {const shipClass = $derived(editor.classOf(ship))}
    <li>
      <input
        class="field ship"
        aria-label="The name of ship {place + 1}"
        maxlength="80"
        value={ship.name}
        oninput={({ currentTarget }) => editor.write(ship, 'name', currentTarget.value)}
      />
      <span class="aside">
        {shipClass ? `${shipClass.name} class ${shipClass.type}` : 'Of no known class'}
      </span>
      {#if others.length > 0}
        <Choice
          bare
          label="Move {ship.name} to"
          prompt="Move…"
          value={undefined}
          options={others}
          onset={(forceId) => editor.alter(side, (copy) => moveShip(copy, ship.id, forceId))}
        />
      {:else}<span></span>{/if}
      {#if place > 0}
        <button
          class="link"
          aria-label="Make {ship.name} the lead ship"
          title="Make her the lead ship"
          onclick={() => lead(place)}
        >
          <ArrowUp size={14} aria-hidden="true" />
        </button>
      {:else}<span></span>{/if}
      <Remove what={ship.name} onclick={() => editor.remove(body.ships, ship)} />
    </li>
  {/each}
</ul>
<div class="adding">
  <select class="field" aria-label="A ship to add to {name}" bind:value={chosen}>
    <option value="" disabled>Choose a class, or a ship from your fleets…</option>
    {#each groups as { title, offers }, index (index)}
      <optgroup label={title}>
        {#each offers as { label }, place (place)}<option value="{title}/{label}">
            {label}
          </option>{/each}
      </optgroup>
    {/each}
  </select>
  <button class="button" disabled={!chosen} aria-label="Add to {name}" onclick={add}>Add</button>
</div>

<style>
  li {
    display: grid;
    grid-template-columns: 170px minmax(0, 1fr) 76px 24px 24px;
    align-items: center;
    gap: 6px;
    padding-block: 1px;
  }

  li :global(.field) {
    padding-block: 2px;
  }

  li :global(.field:not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }

  li :global(.labelled select.field) {
    padding-inline: 2px;
    color: var(--muted);
    font-size: 12px;
  }

  li .aside {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .link {
    display: grid;
    place-items: center;
    height: 24px;
  }

  .adding {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
</style>
