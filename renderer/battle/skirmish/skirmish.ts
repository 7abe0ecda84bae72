import type { Replay, Unit } from '../../../electron/api/types.ts';
import { LIGHTS, particulars } from '../../words.ts';
import { tell } from '../log/incidents.ts';
import type { Scale } from '../plan/camera.ts';
import type { TableRules } from '../rules.ts';
import { TURN_BY_TURN } from '../sailing/timing.ts';
import { breezeInWords, centimetres } from '../sailing/wind/wind.ts';
import { withBoats } from './boats.ts';
import ShipCard from './card/ShipCard.svelte';
import { outlineOf } from './deck/timbers.ts';
import { glanceAt, restate } from './glance.ts';
import { endingOf, linesOf, momentsOf } from './log/lines.ts';
import TurnFire from './log/TurnFire.svelte';
import Dial from './orders/Dial.svelte';
import { isForTray } from './orders/gun-orders.ts';
import Prospect from './orders/Prospect.svelte';
import Hull from './plan/Hull.svelte';
import Over from './plan/Over.svelte';
import { POINT_DEG } from './plan/points-of-sail.ts';
import Rose from './plan/Rose.svelte';
import Signs from './plan/Signs.svelte';
import Under from './plan/Under.svelte';
import Water from './plan/Water.svelte';
import { headOf, hitsIn, pieceOf, shotsBy, turnOf } from './record.ts';
import Fates from './report/Fates.svelte';
import Reckoning from './report/Reckoning.svelte';
import Score from './Score.svelte';
import Tray from './Tray.svelte';

const CONTROL_KEYS = {
  '/way': ['Z'],
  '/errand': ['Z'],
  '/board': ['B'],
  '/wear': ['O'],
  '/cut': ['I'],
};

const KEYS: TableRules['keys'] = [
  ['A or D', 'Under sail: 45° to port or to starboard, as soon as she has earned it'],
  ['Z', 'Sail, oars or anchor. For a boat, her next errand'],
  ['B, O, I', 'The ship to grapple and board; wear, and do not tack; cut the cable'],
  ['C, G, H', 'The next shot, the point of aim, and when to fire. Shift goes back'],
  ['J', 'Give those orders to all the guns, one side, or one gun'],
  [', and .', 'Slide back and on along the move, to see each gun’s line'],
  ['F, E, S', 'Fire, begin her turn, or stop, where you have slid to'],
  ['/, W', 'Go back from the slide to the orders; make all sail again'],
  ['U', 'The muster. Tab then names each figure on deck'],
  ['V', 'Show or hide the lines, the points of sail and the notices'],
];

function scaleOf(yardsPerCm: number): Scale {
  return {
    unitYd: yardsPerCm,
    leastSpanYd: 110 * yardsPerCm,
    marginPx: { across: 24, down: 40 },
    marginYd: 32 * yardsPerCm,
    looksAhead: true,
    closeUpPxPerYd: 9 / yardsPerCm,
    usualShipYd: 35 * yardsPerCm,
    drawnAsYd: 0,
    enlargedPx: [0, 0],
    namedFromPx: 0,
    beamsToALength: 2,
  };
}

/** SKM-3: only under oars can she steer between the eight points. */
function courseStepDeg({ controls }: Unit): number | undefined {
  const way = controls.find(({ id }) => id.endsWith('/way'));
  return way && way.value !== 'oars' ? POINT_DEG : undefined;
}

export function skirmishRules(opening: Replay): TableRules {
  const { yardsPerCm } = headOf(opening);
  return {
    scale: scaleOf(yardsPerCm),
    models: true,
    withBoats,
    distance: (yd) => centimetres(yd / yardsPerCm),
    timing: TURN_BY_TURN,
    hazardReachesYd: ({ ground }) => ground?.reachesYd?.slice(0, 1) ?? [],
    hitsByTurn: (replay, side) =>
      replay.turns.map((_, turn) => ({
        own: hitsIn(shotsBy(replay, side, turn)),
        enemy: hitsIn(shotsBy(replay, 1 - side, turn)),
      })),
    fired: (turn) => {
      const { shots, smallArms } = turnOf(turn);
      return (
        shots.length + smallArms.length > 0 ||
        linesOf(opening, turn).some(({ weight }) => weight !== 'idle')
      );
    },
    weather: (turn) => particulars(breezeInWords(turnOf(turn).wind), LIGHTS[turn.light]),
    ending: endingOf,
    retold: ['sunk', 'struck', 'knocked-out', 'grounded', 'refloated'],
    tell,
    grounds: () => [],
    moments: momentsOf,
    restate,
    glance: glanceAt,
    outline: ({ place, lengthPx }) => {
      const hull = pieceOf(opening, place);
      return hull
        ? { d: outlineOf(hull), transform: `scale(${lengthPx / hull.lengthCm})` }
        : { d: '', transform: '' };
    },
    captainHasIt: 'Her captain has her.',
    keys: KEYS,
    controlKeys: CONTROL_KEYS,
    rarerControls: ['/hold-on', '/then', '/then-at', '/most', '/least', '/rowers'],
    offersItself: isForTray,
    courseStepDeg,
    Chart: Water,
    Rose,
    Dial,
    Prospect,
    Hull,
    Under,
    Over,
    Signs,
    Score,
    ShipCard,
    Tray,
    TurnFire,
    Reckoning,
    Fates,
  };
}
