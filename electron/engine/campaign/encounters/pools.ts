import { ahead, bearingDeg, compassDeg, distance, round } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { newsOf } from '../seams/news.ts';
import { useSupply } from '../supply.ts';
import { classOf, namedOf, newForce } from '../force.ts';
import { farthestClear } from '../navigation.ts';
import { newsOfSquare, receiveReport } from '../reports.ts';
import { briefOf, enemyOf, flagOf, portOf, sideOf } from '../sides.ts';
import type { Side } from '../state.ts';
import { sightEachOther } from '../touch.ts';
import { tell, type Umpire } from '../umpire.ts';
import { allegianceFor, drawLookout, type Encounter } from './vessels.ts';
import { warshipOf } from './warships.ts';
import { isNorthern } from './waters.ts';

interface Drawn {
  pool: Side['pools'][number];
  ship: Ship;
}

/** She is first seen a little inside the limit of visibility. */
const SEEN_AT_SHARE = 0.95;

/** ENC-9: a ship from any pool within reach. ENC-6 calls for one navy's. */
function drawShip(
  umpire: Umpire,
  { cup, scene }: Encounter,
  side: string,
  nation: string | null,
): Drawn | null {
  const candidates = sideOf(umpire.state, side)
    .pools.filter(
      ({ port, reachNm }) => distance(portOf(umpire, port).position, scene.position) <= reachNm,
    )
    .flatMap((pool) => pool.ships.map((ship) => ({ pool, ship })))
    .filter(({ ship }) => nation === null || classOf(umpire, ship).nation === nation);
  return candidates.length > 0 ? cup.draw('patrol', candidates) : null;
}

/** ENC-6, ENC-9: the table's warship. With no ship to draw, she is only distant smoke. */
export function meetPatrol(umpire: Umpire, encounter: Encounter): void {
  const { scenario } = umpire;
  const { force, scene, cup } = encounter;
  const nation = isNorthern(umpire, scene.square) ? scenario.northernWaters.watchedBy : null;
  const friendly = nation !== null && briefOf(scenario, force.side).countries.includes(nation);
  const side = friendly ? force.side : enemyOf(scenario, force.side).id;
  // No patrol comes up the canal.
  const inOpenWater = umpire.chart.isClear(force.position, force.position);
  const drawn = inOpenWater ? drawShip(umpire, encounter, side, nation) : null;
  if (!drawn)
    tell(umpire, [force.side], { kind: 'smoke-seen', force: namedOf(force), scene }, cup.take());
  else if (friendly) meetFriend(umpire, encounter, drawn.ship);
  else meetEnemy(umpire, encounter, side, drawn);
}

function meetFriend(umpire: Umpire, encounter: Encounter, ship: Ship): void {
  const { force, scene, cup } = encounter;
  const flag = flagOf(umpire, classOf(umpire, ship).nation);
  const row = {
    allegiance: allegianceFor(umpire, force, flag),
    kind: 'warship',
    wireless: 'always',
  } as const;
  const { transmitting, heard } = newsOf(umpire).vesselSends(cup, umpire.tables, row);
  const vessel = warshipOf(umpire, encounter, flag, ship);
  const met = {
    force: namedOf(force),
    scene,
    vessel,
    lookout: drawLookout(encounter),
    transmitting,
  };
  tell(umpire, [force.side], { kind: 'warship-met', allegiance: 'own', ...met }, cup.take());
  if (!heard) return;
  const news = newsOfSquare(umpire, 'enemy cipher', null, scene.square, force);
  receiveReport(umpire, enemyOf(umpire.scenario, force.side).id, news);
}

/** ENC-9: she is a force on the chart from now until she has got home and rested. */
function meetEnemy(
  umpire: Umpire,
  encounter: Encounter,
  side: string,
  { pool, ship }: Drawn,
): void {
  const { state, chart, house } = umpire;
  const { force, scene, cup } = encounter;
  const base = portOf(umpire, pool.port).position;
  const sightedDeg = force.courseDeg + drawLookout(encounter).offBowDeg;
  const position = farthestClear(
    chart,
    force.position,
    ahead(force.position, sightedDeg, scene.visibilityNm * SEEN_AT_SHARE),
  );
  pool.ships = pool.ships.filter((other) => other !== ship);
  const { economicalKn } = house.coal;
  useSupply(umpire, ship, economicalKn, distance(base, position) / economicalKn);

  const id = `${side}-${++sideOf(state, side).serial}`;
  const { speedKn } = house.patrols;
  const particulars = { id, side, name: ship.name, ships: [ship], position, speedKn };
  const patrol = newForce(umpire, { home: pool.port, ...particulars });
  patrol.pool = pool.port;
  patrol.courseDeg = compassDeg(round(bearingDeg(base, position)));
  state.forces.push(patrol);
  sightEachOther(umpire, force, patrol, cup);
}
