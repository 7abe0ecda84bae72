import { markOf } from '../../tables/edits.ts';
import type { VesselRow } from '../../tables/encounter-tables.ts';
import type { Table } from '../../tables/table.ts';
import type { Scene } from '../events.ts';
import { isThick } from '../scene.ts';
import { enemyOf, flagOf } from '../sides.ts';
import type { World } from '../umpire.ts';
import type { Waters } from './square.ts';

const KIND_NAMES: Record<VesselRow['kind'], string> = {
  'small craft': 'small civilian craft',
  'fishing boat': 'fishing boat',
  merchantman: 'merchantman',
  liner: 'liner or ferry',
  warship: 'warship',
};

export function isNorthern({ scenario }: World, square: string): boolean {
  return scenario.northernWaters.squares.includes(square);
}

/** ENC-3, ENC-4, ENC-6: a square that holds any coastline is coastal, but for the northern ones. */
export function watersOf(
  world: World,
  side: string,
  nation: string,
  scene: Pick<Scene, 'square' | 'light' | 'sky'>,
): Waters {
  const { chart, scenario } = world;
  const coasts = isNorthern(world, scene.square) ? [] : chart.coastsOf(scene.square);
  const owners = coasts.map((coast) => scenario.coasts[coast]);
  return {
    zone: coasts.length > 0 ? 'coastal' : 'open',
    dark: scene.light === 'dark',
    thick: isThick(scene),
    ownCoast: owners.includes(nation),
    hostileCoast: enemyOf(scenario, side).countries.some((country) => owners.includes(country)),
  };
}

/** ENC-6: the usual rows under northern flags, and a warship of the watching navy on the highest. */
export function northernTable(world: World, usual: Table<VesselRow>): Table<VesselRow> {
  const { flags, watchedBy } = world.scenario.northernWaters;
  const northern = flags.map((flag) => flagOf(world, flag).adjective).join(' or ');
  const warship: VesselRow = { allegiance: 'hostile', kind: 'warship', wireless: 'always' };
  const rows = usual.rows.map((row) =>
    row.from >= world.tables.northernWarshipsFrom
      ? { ...row, text: `${flagOf(world, watchedBy).adjective} warship`, result: warship }
      : { ...row, text: `${northern} ${KIND_NAMES[row.result.kind]}` },
  );
  const title = `What is met in northern waters${markOf(usual)}`;
  return { ...usual, rule: 'ENC-6', title, rows };
}
