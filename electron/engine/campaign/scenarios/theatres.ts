/** WAR-3: what the governments ask for, on any chart and between any sides. */
import type { Port } from '../../chart/chart.ts';
import { lengthOf, type Point } from '../../plane.ts';
import { PLAIN_SETUP } from '../setup.ts';
import { enemyOf, holderOf } from '../sides.ts';
import { isOpenToFire } from '../tasks/targets.ts';
import type { World } from '../umpire.ts';
import {
  warWatersOf,
  type Brief,
  type Theatre,
  type TradeRoute,
  type WarWaters,
} from '../war/waters.ts';
import { basesOf, outAlong, straitsOf, tradeRoutesOf, wayBetween } from './trade-lanes.ts';

const MOST_BASES = 3;
const OFFING_NM = 30;

/** As in the printed theatres: a stroke far from home is worth more than a watch near it. */
const TERMS = {
  demonstrate: { kind: 'show the flag', strength: 35, points: 22, hours: 8, nearHome: false },
  guard: { kind: 'show the flag', strength: 20, points: 15, hours: 16, nearHome: true },
  raid: { kind: 'raid trade', strength: 10, points: 20, hours: 8, nearHome: false },
  bombard: { kind: 'bombard', strength: 20, points: 24, hours: 0, nearHome: false },
  mine: { kind: 'lay mines', strength: 0, points: 13, hours: 0, nearHome: false },
  sweep: { kind: 'sweep mines', strength: 0, points: 7, hours: 0, nearHome: true },
  patrol: { kind: 'show the flag', strength: 6, points: 7, hours: 12, nearHome: true },
} as const;

interface Approach {
  side: string;
  enemy: string;
  port: Port;
  offing: Point;
  midway: Point;
}

/** The way from each of a side's great ports to the enemy's greatest. */
function approachesOf(world: World, side: string): Approach[] {
  const enemy = enemyOf(world.scenario, side).id;
  const [goal] = basesOf(world, enemy);
  return basesOf(world, side)
    .slice(0, MOST_BASES)
    .flatMap((port) => {
      const way = goal && wayBetween(world, port.position, goal.position);
      if (!way) return [];
      const [offing, midway] = [outAlong(world, way, OFFING_NM), outAlong(world, way, Infinity)];
      return [{ side, enemy, port, offing, midway }];
    });
}

function openWater({ chart }: World, { side, enemy, port, midway }: Approach): Theatre {
  const where = chart.whereabouts(midway);
  const briefs = [
    {
      side,
      title: `A sweep from ${port.name}`,
      text: `The country asks what the fleet is for. Take heavy ships out, and offer battle ${where}.`,
      ...TERMS.demonstrate,
    },
    {
      side: enemy,
      title: `Dispute the sea before ${port.name}`,
      text: `The enemy claims the open sea for his own. Appear in force ${where}, and stay to be answered.`,
      ...TERMS.demonstrate,
    },
  ];
  return { id: `midway/${port.id}`, at: midway, briefs };
}

function offPort(world: World, { side, enemy, port, offing }: Approach): Theatre {
  const { id, name } = port;
  const stroke: Brief = isOpenToFire(id, {}, world.chart)
    ? {
        side: enemy,
        title: `Shell ${name}`,
        text: `A few shells on his own soil will shake the enemy. Bombard the works at ${name}.`,
        port: id,
        ...TERMS.bombard,
      }
    : {
        side: enemy,
        title: `Appear off ${name}`,
        text: `The enemy believes ${name} to be out of our reach. Let a squadron be seen there.`,
        ...TERMS.demonstrate,
      };
  const guard = {
    side,
    title: `Cover ${name}`,
    text: `There is talk of a raid on ${name}, and the town is alarmed. Keep a squadron in the offing.`,
    ...TERMS.guard,
  };
  return { id: `off/${id}`, at: offing, briefs: [stroke, guard] };
}

function onRoute(world: World, { id, side, name, track }: TradeRoute): Theatre {
  const at = outAlong(world, track, lengthOf(track));
  const where = world.chart.whereabouts(at);
  const enemy = enemyOf(world.scenario, side).id;
  const briefs = [
    {
      side: enemy,
      title: `Raid the ${name}`,
      text: `The enemy’s steamers sail as if in peace. Put cruisers across their track ${where}.`,
      ...TERMS.raid,
    },
    {
      side,
      title: `Guard the ${name}`,
      text: `The owners will not sail again unguarded. Keep a squadron ${where} while they pass.`,
      ...TERMS.guard,
    },
  ];
  return { id: `route/${id}`, at, briefs };
}

function errandsAt({ side, enemy, port: { name }, offing: at }: Approach): Brief[] {
  return [
    {
      side: enemy,
      title: `Mine the way to ${name}`,
      text: `The enemy’s ships come and go by ${name}. Lay a field in their road.`,
      at,
      ...TERMS.mine,
    },
    {
      side,
      title: `Sweep the way to ${name}`,
      text: `Fishermen have reported mines off ${name}. Have the channel swept.`,
      at,
      ...TERMS.sweep,
    },
    {
      side,
      title: `Patrol off ${name}`,
      text: `The shippers of ${name} complain that they never see a warship. Keep a force off the port.`,
      at,
      ...TERMS.patrol,
    },
  ];
}

/** The printed waters are written for these sides, on these coasts. */
function isAsPrinted({ scenario }: World): boolean {
  const printed = PLAIN_SETUP.scenario;
  return Object.keys(printed.coasts).every((coast) => {
    const holder = holderOf(printed, coast);
    return holder === null || holder === holderOf(scenario, coast);
  });
}

/** Undefined where the printed ones serve as they are. */
export function warWatersFor(world: World): WarWaters | undefined {
  const { sides } = world.scenario;
  if (!world.sea && isAsPrinted(world)) {
    const printed = warWatersOf({});
    const routes = printed.routes.filter(
      ({ side, partner }) => !enemyOf(world.scenario, side).countries.includes(partner ?? ''),
    );
    return routes.length === printed.routes.length ? undefined : { ...printed, routes };
  }
  const routes = tradeRoutesOf(world);
  const approaches = sides.flatMap(({ id }) => approachesOf(world, id));
  return {
    routes,
    straits: straitsOf(world),
    theatres: [
      ...approaches.flatMap((approach) => [openWater(world, approach), offPort(world, approach)]),
      ...routes.map((route) => onRoute(world, route)),
    ],
    errands: approaches.flatMap(errandsAt),
    ocean: !world.sea || world.chart.marked.gate !== null,
  };
}
