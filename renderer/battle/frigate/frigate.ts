import type { Replay } from '../../../electron/api/types.ts';
import { LIGHTS, particulars } from '../../words.ts';
import { tell } from '../log/incidents.ts';
import type { Scale } from '../plan/camera.ts';
import type { TableRules } from '../rules.ts';
import { fittingOf, WOODEN_HULL } from '../sailing/ship/hull.ts';
import { TURN_BY_TURN } from '../sailing/timing.ts';
import { centimetres } from '../sailing/wind/wind.ts';
import ShipCard from './card/ShipCard.svelte';
import { glanceAt } from './glance.ts';
import { linesOf, momentsOf } from './log/lines.ts';
import Score from './honours/Score.svelte';
import TurnFire from './log/TurnFire.svelte';
import Dial from './orders/Dial.svelte';
import Prospect from './orders/Prospect.svelte';
import Hull from './plan/Hull.svelte';
import Over from './plan/Over.svelte';
import Rose from './plan/Rose.svelte';
import Signs from './plan/Signs.svelte';
import Under from './plan/Under.svelte';
import Water from './plan/Water.svelte';
import { headOf, hitsIn, turnOf, watersOf } from './record.ts';
import Fates from './report/Fates.svelte';
import Reckoning from './report/Reckoning.svelte';
import Cabin from './seats/Cabin.svelte';
import { rivalryOf } from './seats/rivals.ts';
import { wardroomOf } from './seats/wardroom.svelte.ts';
import Tray from './Tray.svelte';
import { windInWords } from './wording.ts';

const CONTROL_KEYS = {
  '/canvas': ['S', 'W'],
  '/aim': ['G'],
  '/anchor': ['Z'],
  '/follow': ['F'],
  boat: ['B'],
};

const KEYS: TableRules['keys'] = [
  ['S, W', 'Under sail: shorten sail, and make sail'],
  ['G', 'Aim at the hull, or at the rigging'],
  ['Z', 'Anchor, or weigh'],
  ['F', 'Follow the pilot’s track'],
  ['B', 'The next task for her boat'],
  ['V', 'Show or hide the arcs, the points of sail and the notices'],
];

const RIVALS_KEYS: TableRules['keys'] = [
  ['E', 'The writing desk'],
  ['H', 'The honours'],
];

function scaleOf(replay: Replay): Scale {
  const { yardsPerCm } = headOf(replay);
  const corners = watersOf(replay)?.frame.map(([x, y]) => ({
    x: x * yardsPerCm,
    y: y * yardsPerCm,
  }));
  return {
    unitYd: yardsPerCm,
    leastSpanYd: 22 * yardsPerCm,
    marginPx: { across: 64, down: 56 },
    marginYd: 4.5 * yardsPerCm,
    closeUpPxPerYd: 34 / yardsPerCm,
    usualShipYd: 3 * yardsPerCm,
    drawnAsYd: 3.5 * yardsPerCm,
    enlargedPx: [34, 70],
    namedFromPx: 0,
    beamsToALength: 2,
    ...(corners && { corners }),
  };
}

function hitsByTurn({ turns, ships }: Replay, ownSide: number): { own: number; enemy: number }[] {
  return turns.map((turn) => {
    const { volleys } = turnOf(turn);
    const own = hitsIn(volleys.filter(({ ship }) => ships[ship]?.side === ownSide));
    return { own, enemy: hitsIn(volleys) - own };
  });
}

export function frigateRules(replay: Replay): TableRules {
  const { yardsPerCm, inshore } = headOf(replay);
  return {
    scale: scaleOf(replay),
    distance: (yd) => centimetres(yd / yardsPerCm),
    timing: TURN_BY_TURN,
    hazardReachesYd: ({ ground }) => ground?.reachesYd?.slice(0, 1) ?? [],
    hitsByTurn,
    fired: (turn) =>
      turnOf(turn).volleys.length > 0 ||
      linesOf(replay, turn).some(({ weight }) => weight !== 'idle'),
    weather: (turn) => particulars(windInWords(turnOf(turn).wind), LIGHTS[turn.light]),
    retold: ['sunk', 'struck', 'knocked-out'],
    tell,
    grounds: () => [],
    moments: momentsOf,
    glance: glanceAt,
    outline: (plot) => ({ d: WOODEN_HULL, transform: fittingOf(plot) }),
    captainHasIt: 'Her captain has her.',
    keys: rivalryOf(replay) ? [...KEYS, ...RIVALS_KEYS] : KEYS,
    controlKeys: CONTROL_KEYS,
    // GPT-5: with only three full broadsides, when to open fire is one of the chief decisions.
    rarerControls: ['/wear', '/burn', ...(inshore?.terms.lowAmmunition ? [] : ['/within'])],
    Chart: Water,
    Rose,
    Dial,
    Prospect,
    Hull,
    Under,
    Over,
    Signs,
    Score,
    Cabin,
    nextMove: (conduct) => wardroomOf(conduct).nextMove,
    ShipCard,
    Tray,
    TurnFire,
    Reckoning,
    Fates,
  };
}
