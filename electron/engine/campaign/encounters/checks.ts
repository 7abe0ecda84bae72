import type { Square } from '../../chart/chart.ts';
import { DAY, dayOf, WATCH } from '../../clock.ts';
import { Cup } from '../../dice/cup.ts';
import { claimOf } from '../asks.ts';
import { leadOf, namedOf, nationOf } from '../force.ts';
import { rollOnEntering } from '../own-tables/triggers.ts';
import { sceneAt } from '../scene.ts';
import type { Force } from '../state.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { meetCivilian } from './civilians.ts';
import { meetPatrol } from './pools.ts';
import { rollSquare, vesselTable } from './square.ts';
import { meetNeutralWarship } from './warships.ts';
import { isNorthern, northernTable, watersOf } from './waters.ts';
import { isCharge } from '../commerce/calling.ts';

const WATCHES_OF_A_DAY = Array.from({ length: DAY / WATCH }, (_, watch) => watch);

function checksEverySquare({ state }: Umpire, { operation }: Force): boolean {
  return operation !== null || state.options.everySquare;
}

/** ENC-3: a force checks each time it enters a square. */
export function checkOnEntering(umpire: Umpire, force: Force, squares: readonly Square[]): void {
  for (const square of squares) {
    const { entered } = force.thisWatch;
    const visit = entered.filter((earlier) => earlier === square).length;
    entered.push(square);
    if (checksEverySquare(umpire, force)) check(umpire, force, square, visit);
    rollOnEntering(umpire, force, square, visit);
  }
}

/** ENC-3: and after a whole watch at sea in which it entered none. Routine duty checks once a day. */
export function checkAtEndOfWatch(umpire: Umpire, force: Force): void {
  const began = umpire.watch * WATCH;
  if (checksEverySquare(umpire, force)) {
    const idle = force.thisWatch.entered.length === 0 && force.since <= began;
    if (idle) check(umpire, force, force.square, 0);
    return;
  }
  // The watch is drawn, so that routine forces meet their share of nights.
  const day = dayOf(began);
  if (force.checkedDay === day) return;
  const drawn = new Cup(umpire.dice, `${day}/${leadOf(force).id}`).draw('ENC-3', WATCHES_OF_A_DAY);
  if (began < day * DAY + drawn * WATCH) return;
  force.checkedDay = day;
  check(umpire, force, force.square, 0);
}

export function squareCup(
  umpire: Pick<Umpire, 'dice' | 'watch'>,
  square: Square,
  leadShipId: string,
  visit: number,
): Cup {
  return cupFor(umpire, square, leadShipId, visit);
}

function check(umpire: Umpire, force: Force, square: Square, visit: number): void {
  const { tables, state } = umpire;
  const scene = sceneAt(umpire, force.position, square);
  const waters = watersOf(umpire, force.side, nationOf(umpire, force), scene);
  const usual = vesselTable(tables, state.options);
  const vessels = isNorthern(umpire, square) ? northernTable(umpire, usual) : usual;
  const claim = claimOf(force, 'encounters', `${force.name}, ${square}`);
  const { checks, met: all } = rollSquare(
    squareCup(umpire, square, leadOf(force).id, visit).claim(claim),
    tables,
    vessels,
    waters,
  );

  // TRD-1: merchantmen and prizes stop nobody, but the enemy's cruisers may come upon them.
  const met = isCharge(force) ? all.filter(({ row }) => row.result.kind === 'warship') : all;
  if (met.length === 0) {
    const routine = force.operation === null;
    tell(
      umpire,
      [force.side],
      { kind: 'nothing-met', force: namedOf(force), scene, routine },
      checks,
    );
  }
  met[0]?.cup.carry(checks);
  for (const { cup, row } of met) {
    cup.claim({ ...claim, about: `${claim.about}: ${row.text}` });
    const encounter = { force, scene, waters, cup };
    const { kind, allegiance } = row.result;
    if (kind === 'warship') {
      meetPatrol(umpire, encounter);
      continue;
    }
    // ENC-7. Where she could be taken for the enemy, this die would give her away.
    const secret = state.options.mistakenIdentity;
    const withWarship =
      allegiance === 'neutral' && cup.passes(tables.neutralWarshipMet, { secret });
    meetCivilian(umpire, encounter, { ...row.result, kind });
    if (!withWarship) continue;
    const own = cup.part('warship').claim(secret ? { ...claim, seenBy: [] } : claim);
    meetNeutralWarship(umpire, { ...encounter, cup: own });
  }
}
