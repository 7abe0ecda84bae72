<!-- @component Whose ship, and which. For a move it may be a whole force. -->
<script lang="ts">
  import { capital } from '../../words.ts';
  import { getHand } from './hand.svelte.ts';

  const hand = getHand();
  const { form, reach } = $derived(hand);
  const ships = $derived(reach?.ships.filter(({ side }) => side === form?.side) ?? []);
  const forces = $derived(reach?.forces.filter(({ side }) => side === form?.side) ?? []);
  const away = $derived(ships.filter(({ forceId }) => forceId === null));
  const chosen = $derived(hand.subject ? `${hand.ship ? 'ship' : 'force'} ${hand.subject.id}` : '');

  function choose(value: string): void {
    const id = value.slice(value.indexOf(' ') + 1);
    hand.choose(value.startsWith('ship') ? { shipId: id } : { forceId: id });
  }
</script>

{#if form && reach}
  <div class={{ pair: form.deed !== 'add' }}>
    <label class="labelled">
      Side
      <select class="field" bind:value={() => form.side, (side) => hand.chooseSide(side)}>
        {#each reach.sides as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    {#if form.deed !== 'add'}
      <label class="labelled">
        {form.deed === 'move' ? 'Force or ship' : 'Ship'}
        <select class="field" bind:value={() => chosen, choose}>
          <option value="">{ships.length > 0 ? 'Choose…' : 'It has no ships'}</option>
          {#each forces as force (force.id)}
            {const own = $derived(ships.filter(({ forceId }) => forceId === force.id))}
            <optgroup label={force.name}>
              {#if form.deed === 'move'}
                <option value="force {force.id}">{force.name} (all)</option>
              {/if}
              {#each own as { id, name } (id)}<option value="ship {id}">{name}</option>{/each}
            </optgroup>
          {/each}
          {#each new Set(away.map(({ where }) => where)) as where (where)}
            {const lying = $derived(away.filter((ship) => ship.where === where))}
            <optgroup label={capital(where)}>
              {#each lying as { id, name } (id)}<option value="ship {id}">{name}</option>{/each}
            </optgroup>
          {/each}
        </select>
      </label>
    {/if}
  </div>
  {#if hand.subject}<p class="aside">Now {hand.subject.where}.</p>{/if}
{/if}
