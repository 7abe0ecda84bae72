/** From the replay of a skirmish to the pictures of what it did to each ship. */
import type { Replay } from '../../../engine/battles/replay.ts';
import type { Pose } from '../../../engine/battles/sailing/hulls.ts';
import type { DeckSpot } from '../../../engine/battles/skirmish/battle.ts';
import type { SkirmishTurn } from '../../../engine/battles/skirmish/parts.ts';
import { ahead, round, type Point } from '../../../engine/plane.ts';
import { timeOfDay } from '../../numbers.ts';
import { datesOf } from '../sailed.ts';
import type { BattlePlan, Hull, HullSheet } from '../types.ts';
import { heightOfHulls } from './hull-drawing.ts';
import { endOf } from './sail-plan.ts';

const MOST_ON_A_SHEET = 6;
const ORIGIN = { x: 0, y: 0 };

function onDeckOf({ position, courseDeg }: Pose, at: Point): DeckSpot {
  const along = (deg: number): number => {
    const way = ahead(ORIGIN, deg, 1);
    return round((at.x - position.x) * way.x + (at.y - position.y) * way.y, 1);
  };
  return { foreCm: along(courseDeg), starboardCm: along(courseDeg + 90) };
}

function holesIn({ shots, tracks }: SkirmishTurn, place: number): Hull['holes'] {
  const { poses = [] } = tracks.find(({ ship }) => ship === place) ?? {};
  return shots.flatMap(({ target, hit, section, step, to }) => {
    const pose = poses[step] ?? poses[0];
    return target === place && hit && section !== 'rigging' && pose
      ? [{ ...onDeckOf(pose, to), section }]
      : [];
  });
}

/** Null for a battery, and for a ship that came to no harm. */
function hullOf(replay: Replay, place: number, side: number): Hull | null {
  const { name = '', side: hers, under } = replay.ships[place] ?? {};
  const shown = under?.skirmish;
  const records = replay.turns.flatMap((turn) => turn.under?.skirmish ?? []);
  const state = replay.turns.flatMap(({ damage }) => damage).findLast(({ ship }) => ship === place)
    ?.under?.skirmish;
  if (shown?.kind !== 'ship' || state?.kind !== 'ship') return null;
  const hands = (replay.under?.skirmish?.figures ?? []).flatMap(({ home }, figure) =>
    home === place ? [records.at(-1)?.figures[figure]?.health ?? 'fit'] : [],
  );
  const isHurt = Object.values(state.damage).some(Boolean) || hands.some((each) => each !== 'fit');
  if (!isHurt) return null;
  const end = endOf(replay, place);
  return {
    name,
    own: hers === side,
    fate: end && `${end.fate} ${timeOfDay(end.at)}`,
    lengthCm: shown.lengthCm,
    beamCm: shown.beamCm,
    points: shown.points,
    damage: state.damage,
    guns: shown.guns.map((gun, nth) => ({ ...gun, wrecked: state.guns[nth]?.wrecked ?? false })),
    holes: records.flatMap((record) => holesIn(record, place)),
    hands,
  };
}

/** The reader's ships come first. `isKnown` says which of the enemy's he could look into. */
export function hullSheetsOf(
  replay: Replay,
  side: number,
  plan: BattlePlan,
  isKnown: (nth: number) => boolean,
): HullSheet[] {
  const placesOf = (isOwn: boolean): number[] =>
    replay.ships.flatMap((ship, place) => ((ship.side === side) === isOwn ? [place] : []));
  const places = [...placesOf(true), ...placesOf(false).filter((_, nth) => isKnown(nth))];
  const all = places.flatMap((place) => hullOf(replay, place, side) ?? []);
  const sheets = Math.ceil(all.length / MOST_ON_A_SHEET);
  const each = Math.ceil(all.length / sheets);
  return Array.from({ length: sheets }, (_, sheet) => {
    const hulls = all.slice(sheet * each, (sheet + 1) * each);
    const flags = new Set(hulls.map(({ own }) => plan.adjectives[own ? 'own' : 'enemy']));
    return {
      title: 'The damage',
      dates: `${datesOf({ from: plan.from, to: plan.from })}, at ${timeOfDay(plan.to)}`,
      caption: `The ${[...flags].join(' and ')} damage: shot-holes, the points left in each section, and the crew`,
      heightPx: heightOfHulls(hulls),
      hulls,
    };
  });
}
