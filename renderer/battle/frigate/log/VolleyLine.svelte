<!-- @component FRG-2: one broadside. It opens to how its dice were reckoned, and how they fell. -->
<script lang="ts">
  import type { FrigateVolley } from '../../../../electron/api/types.ts';
  import FireLine from '../../log/FireLine.svelte';
  import { capital, particulars, signed } from '../../../words.ts';
  import { centimetres } from '../../sailing/wind/wind.ts';
  import { getTable } from '../../table.svelte.ts';
  import { ARCS, dice, facesFrom } from '../wording.ts';
  import Rolls from '../../log/Rolls.svelte';
  import { sayingWithBoats } from './saying.ts';

  const { volley, own }: { volley: FrigateVolley; own: boolean } = $props();

  const CRITICALS = {
    fire: 'fire',
    mast: 'a mast',
    rudder: 'her rudder',
    leak: 'a leak',
    officer: 'an officer',
    replaced: 'a critical hit',
    nothing: null,
  };

  const table = getTable();

  const { ship, target, arc, aim, rake, band, rangeCm, hits, criticals } = $derived(volley);
  const hurts = $derived([...new Set(criticals.flatMap(({ result }) => CRITICALS[result] ?? []))]);
  const atShip = $derived(table.replay.ships[target]?.under?.frigate !== undefined);
</script>

<FireLine
  {own}
  who={sayingWithBoats(table.replay)`${ship} ${rake ? 'rakes' : 'at'} ${target}`}
  how={atShip ? aim : ''}
  {hits}
>
  {#snippet harm()}<span class="harm">{capital(hurts.join(', '))}</span>{/snippet}
  <div>
    <p>
      <b>{ARCS[arc]}</b> at {centimetres(rangeCm)}, {band} range.
    </p>
    <p>
      <b>{dice(volley.dice)}:</b>
      {particulars(
        ...volley.reckoning.map(
          ({ reason, by }, step) => `${reason.toLowerCase()} ${step > 0 ? signed(by) : by}`,
        ),
      )}
    </p>
    <p>
      <b>Hitting on {facesFrom(volley.hitsOn)}{volley.modifiers.length > 0 ? ':' : '.'}</b>
      {particulars(
        ...volley.modifiers.map(({ reason, by }) => `${reason.toLowerCase()} ${signed(by)}`),
      )}
    </p>
  </div>
  <Rolls rolls={[volley.roll, ...criticals.map(({ roll }) => roll)]} />
</FireLine>

<style>
  .harm {
    color: var(--enemy);
    font: 600 11px var(--sans);
  }

  div {
    padding: 0 4px 0 14px;
    font-size: 11.5px;
    line-height: 1.35;
  }

  b {
    font-weight: 600;
  }
</style>
