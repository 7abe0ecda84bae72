import type {
  Incident,
  MineMark,
  Replay,
  ReplayDamage,
  ReplayMove,
} from '../../electron/api/types.ts';

/** How a ship, or something ashore, stands at the end of a turn. */
export interface Standing {
  damage: ReplayDamage;
  /** In that turn. */
  move: ReplayMove | null;
  hitsTaken: number;
  hauledOut: boolean;
  /** What has put her out of the fight for good: "Sunk". */
  fate: string | null;
  /** She is still in the fight, but sails for the other side. */
  isPrize?: boolean;
}

const SINKINGS = {
  foundered: 'Sunk',
  capsized: 'Capsized',
  'blew up': 'Blown up',
  scuttled: 'Scuttled',
  wrecked: 'Wrecked',
  abandoned: 'Abandoned',
};

function fateIn(incident: Incident, { ships }: Replay): string | null {
  if (incident.kind === 'sunk') return SINKINGS[incident.how ?? 'foundered'];
  if (incident.kind === 'struck') return 'Struck';
  if (incident.kind !== 'knocked-out') return null;
  return ships[incident.ship]?.type === 'battery' ? 'Silenced' : 'Destroyed';
}

/** In the order of the replay's ships. */
export function standingsAt(replay: Replay, turn: number): Standing[] {
  const standings = replay.ships.map((_, ship): Standing => ({
    damage: { ship, hullPct: 0, enginesPct: 0, wrecked: [], casualties: 0 },
    move: replay.turns[turn]?.moves.find((move) => move.ship === ship) ?? null,
    hitsTaken: 0,
    hauledOut: false,
    fate: null,
  }));
  for (const { damage, salvoes, incidents } of replay.turns.slice(0, turn + 1)) {
    for (const state of damage) {
      const standing = standings[state.ship];
      if (standing) standing.damage = state;
    }
    for (const { target, hits } of salvoes) {
      const standing = standings[target];
      if (standing) standing.hitsTaken += hits.length;
    }
    for (const incident of incidents) {
      const standing = 'ship' in incident ? standings[incident.ship] : undefined;
      if (!standing) continue;
      standing.hauledOut ||= incident.kind === 'hauled-out';
      standing.fate = fateIn(incident, replay) ?? standing.fate;
    }
  }
  return standings;
}

/** NSH-10, NSH-11. */
export function minesAt({ turns }: Replay, turn: number): MineMark[] {
  return turns.slice(0, turn + 1).findLast(({ mines }) => mines)?.mines ?? [];
}
