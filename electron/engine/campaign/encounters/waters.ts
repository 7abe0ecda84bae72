import { lightAndSeaOf, type Conditions } from '../../tables/conditions.ts';
import { markOf } from '../../tables/edits.ts';
import type { VesselRow } from '../../tables/encounter-tables.ts';
import type { Table } from '../../tables/table.ts';
import type { Scene } from '../events.ts';
import { nationOf } from '../force.ts';
import { voiced } from '../lexicon/lexicon.ts';
import { isThick, sceneAt } from '../scene.ts';
import { enemyOf, flagOf } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire, World } from '../umpire.ts';
import { conditionsIn, type Waters } from './square.ts';

const kindNamesOf = (world: World): Record<VesselRow['kind'], string> => ({
  'small craft': 'small civilian craft',
  'fishing boat': 'fishing boat',
  merchantman: 'merchantman',
  liner: voiced(world, { steam: 'liner or ferry', sail: 'packet or passage boat' }),
  warship: 'warship',
});

export function isNorthern({ scenario }: World, square: string): boolean {
  return scenario.northernWaters.squares.includes(square);
}

/** ENC-3, ENC-4, ENC-6: a square that holds any coastline is coastal, but for the northern ones. */
export function watersOf(
  world: World,
  side: string,
  nation: string,
  scene: Pick<Scene, 'square' | 'light' | 'sky' | 'seaState'>,
): Waters {
  const { chart, scenario } = world;
  const coasts = isNorthern(world, scene.square) ? [] : chart.coastsOf(scene.square);
  const owners = coasts.map((coast) => scenario.coasts[coast]);
  return {
    zone: coasts.length > 0 ? 'coastal' : 'open',
    thick: isThick(scene),
    ownCoast: owners.includes(nation),
    hostileCoast: enemyOf(scenario, side).countries.some((country) => owners.includes(country)),
    ...lightAndSeaOf(scene),
  };
}

/** For `Cup.amid`: how things stand for a force, where it is or at some place on its track. */
export function around(umpire: Umpire, force: Force, position = force.position): () => Conditions {
  const nation = nationOf(umpire, force);
  return () => conditionsIn(watersOf(umpire, force.side, nation, sceneAt(umpire, position)));
}

/** ENC-6: the usual rows under northern flags, and a warship of the watching navy on the highest. */
export function northernTable(world: World, usual: Table<VesselRow>): Table<VesselRow> {
  const { flags, watchedBy } = world.scenario.northernWaters;
  const northern = flags.map((flag) => flagOf(world, flag).adjective).join(' or ');
  const warship: VesselRow = { allegiance: 'hostile', kind: 'warship', wireless: 'always' };
  const rows = usual.rows.map((row) =>
    row.from >= world.tables.northernWarshipsFrom
      ? { ...row, text: `${flagOf(world, watchedBy).adjective} warship`, result: warship }
      : { ...row, text: `${northern} ${kindNamesOf(world)[row.result.kind]}` },
  );
  const title = `What is met in northern waters${markOf(usual)}`;
  return { ...usual, rule: 'ENC-6', title, rows };
}
