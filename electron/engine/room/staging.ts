import { refuseOtherAge } from '../battles/ages.ts';
import type { Contact } from '../battles/contact.ts';
import type { Ground } from '../battles/ground.ts';
import { YARDS_PER_NM } from '../battles/yards.ts';
import type { Scene } from '../campaign/events.ts';
import { PLAIN_SETUP } from '../campaign/setup.ts';
import { worldOf } from '../campaign/umpire.ts';
import type { BattlePlace } from '../chart/battle-places.ts';
import { groundAt } from '../chart/ground-at.ts';
import { dateOf, type Minute } from '../clock.ts';
import { ahead, between, distance, round, roundPoint } from '../plane.ts';
import { deployOff, type Deploy } from './approaches.ts';
import { drawnUp } from './brick/drawing-up.ts';
import { refuseUnfit, termsOf } from './brick/muster.ts';
import { conditionsOf } from './conditions.ts';
import { frigateTermsOf, trimmed } from './frigate/muster.ts';
import type { RoomBattle } from './room-battle.ts';
import { classesOf, contactSideOf, SIDE_IDS } from './sides.ts';
import { berthed, skirmishTermsOf } from './skirmish/muster.ts';
import { NO_GROUND, watersOf } from './waters.ts';

/** Mines that are not a port's own reach this far beyond the opening positions. */
const MINES_BEYOND_NM = 3;

export interface Staged {
  contact: Contact;
  scene: Scene;
}

/** A port has its own minefields only if the battle gives its holder mines. */
function groundOff(port: BattlePlace, heldBy: 0 | 1, { mines }: RoomBattle, at: Minute): Ground {
  const ground = groundAt(port.anchorage, {
    holderOf: (coast) => (coast === port.coast ? SIDE_IDS[heldBy] : null),
    year: dateOf(at).getFullYear(),
    portMines: mines?.side === heldBy || mines?.side === 'both',
  });
  if (!ground || !mines) return ground ?? NO_GROUND;
  const { year, known } = mines;
  return { ...ground, minefields: ground.minefields.map((field) => ({ ...field, year, known })) };
}

/** NSH-9: any other mines lie all over the water between the sides. */
function mined(
  ground: Ground | null,
  { mines }: RoomBattle,
  sides: Contact['sides'],
): Ground | null {
  if (!mines) return ground;
  const { minefields } = ground ?? NO_GROUND;
  const [{ position: first }, { position: second }] = sides;
  const laid = SIDE_IDS.filter((_, place) => mines.side === place || mines.side === 'both')
    .filter((side) => !minefields.some((field) => field.side === side))
    .map((side) => ({
      ...mines,
      side,
      centre: roundPoint(between(first, second, 0.5)),
      radiusNm: round(distance(first, second) / 2 + MINES_BEYOND_NM, 1),
    }));
  return { ...(ground ?? NO_GROUND), minefields: [...minefields, ...laid] };
}

/** Lays a battle out: its contact (HND-1), and the scene that a report of it begins with. */
export function stage(battle: RoomBattle): Staged {
  const world = worldOf(PLAIN_SETUP);
  const waters = watersOf(world.chart, battle);
  const { position, square, whereabouts, port } = waters;
  const { at, nightfall, daybreak, ...seeing } = conditionsOf(world, battle, waters.lonLat);
  const rangeNm = Math.min(battle.rangeYd / YARDS_PER_NM, seeing.visibilityNm);
  const classes = classesOf(battle);
  const deploy: Deploy = (place, footing) => contactSideOf(battle, place, footing, classes);

  const { place, bearingDeg } = battle;
  let { ground } = waters;
  let sides: Contact['sides'];
  if (port && place.kind === 'coast') {
    const { heldBy } = place;
    ground = groundOff(port, heldBy, battle, at);
    sides = deployOff(world.chart, { port, ground, heldBy, rangeNm }, deploy);
  } else {
    sides = [
      deploy(0, { position, enemyDeg: bearingDeg }),
      deploy(1, { position: ahead(position, bearingDeg, rangeNm), enemyDeg: bearingDeg + 180 }),
    ];
  }

  refuseOtherAge(
    battle.rules,
    sides.flatMap(({ ships }) => ships),
  );
  const frigate = battle.rules === 'frigate' ? frigateTermsOf(battle, sides) : null;
  const skirmish = battle.rules === 'skirmish' ? skirmishTermsOf(battle, sides) : null;
  if (place.kind === 'inshore') sides = berthed(place.id, sides, position);
  else if (frigate ?? skirmish) sides = trimmed(battle, sides);

  const terms = battle.rules === 'brick' ? termsOf(battle, sides) : null;
  if (terms) refuseUnfit(battle, sides);
  if (terms && place.kind === 'open sea') {
    const [first, second] = sides;
    sides = [
      drawnUp(first, bearingDeg, terms.scale),
      drawnUp(second, bearingDeg + 180, terms.scale),
    ];
  }

  const { light, visibilityNm, wind, seaState } = seeing;
  return {
    scene: { ...seeing, position, square, whereabouts },
    contact: {
      key: 'room',
      at,
      light,
      visibilityNm,
      nightfall,
      ...(daybreak && { daybreak }),
      wind,
      seaState,
      surprised: battle.surprised === null ? null : SIDE_IDS[battle.surprised],
      ground: mined(ground, battle, sides),
      options: battle.options,
      ...(terms && { under: { brick: terms } }),
      ...(frigate && { under: { frigate } }),
      ...(skirmish && { under: { skirmish } }),
      sides,
    },
  };
}

export function contactOf(battle: RoomBattle): Contact {
  return stage(battle).contact;
}
