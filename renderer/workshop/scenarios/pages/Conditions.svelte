<!-- @component How some ships stand at the outset. -->
<script lang="ts">
  import type { ScenarioShip } from '../../../../electron/api/types.ts';
  import { capital } from '../../../words.ts';
  import { strikeOff } from '../calendar.ts';
  import { getEditor } from '../editor.svelte.ts';
  import Figure from '../fields/Figure.svelte';

  const editor = getEditor();
  const SHARES = [
    { field: 'coalPct', words: editor.fuel, limit: 'coalPct', usual: 100 },
    { field: 'hullPct', words: 'hull damage', limit: 'damagePct', usual: 0 },
    { field: 'enginesPct', words: 'speed lost', limit: 'damagePct', usual: 0 },
  ] as const;

  const { ships }: { ships: ScenarioShip[] } = $props();

  function lose({ id }: ScenarioShip): void {
    editor.alter(editor.side, (side, { scenario }) => strikeOff(scenario, side, id));
  }
</script>

<table class="ruled">
  <thead>
    <tr>
      <th scope="col">Ship</th>
      <th scope="col">{capital(editor.fuel)}, %</th>
      <th scope="col">Hull, % gone</th>
      <th scope="col">Speed, % gone</th>
      <th scope="col">Guns lost</th>
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each ships as ship, index (ship.id + String(index))}
      {const { name, gunsLost = [] } = $derived(ship)}
      {const batteries = $derived(editor.classOf(ship)?.batteries ?? [])}
      <tr>
        <th scope="row"><span class="ship">{name}</span></th>
        {#each SHARES as { field, words, limit, usual } (field)}
          <td>
            <Figure
              bare
              label="{name}: {words}, per cent"
              value={ship[field] ?? usual}
              {limit}
              onset={(pct) => editor.set(ship, { [field]: pct })}
            />
          </td>
        {/each}
        <td>
          {#each batteries as { count, calibreMm }, battery (battery)}
            {const pounds = $derived(editor.classOf(ship)?.sail?.guns[battery]?.pounds)}
            <div class="guns">
              <Figure
                bare
                label="{name}: guns of {calibreMm} mm lost"
                value={gunsLost[battery] ?? 0}
                limit={{ least: 0, most: count }}
                onset={(lost) =>
                  editor.set(ship, {
                    gunsLost: batteries.map((_, each) =>
                      each === battery ? lost : (gunsLost[each] ?? 0),
                    ),
                  })}
              />
              <span class="aside">{count} × {pounds ? `${pounds}-pdr` : calibreMm}</span>
            </div>
          {/each}
        </td>
        <td>
          <button class="button small" aria-label="{name} is lost" onclick={() => lose(ship)}>
            Lost
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .ruled th,
  .ruled td {
    padding-inline: 0 6px;
    vertical-align: top;
  }

  .ruled thead td {
    border: 0;
  }

  .guns {
    display: flex;
    align-items: center;
    gap: 4px;
    white-space: nowrap;
  }

  .guns + .guns {
    margin-top: 2px;
  }

  .guns :global(.bare input) {
    width: 44px;
  }
</style>
