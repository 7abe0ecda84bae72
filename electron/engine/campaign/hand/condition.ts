import { Refusal } from '../../refusal.ts';
import { poundersInWords } from '../../ships/sail.ts';
import type { Ship } from '../../ships/ship.ts';
import type { FactOf } from '../events.ts';
import { errandOf, strikeErrand, type Berth } from '../fleet/books.ts';
import { dockWorkMin, isDamaged, isDueForRefit, needsDock } from '../fleet/damage.ts';
import { fillDocks, stopWork, timetableAt } from '../fleet/dock-queue.ts';
import { areYardsOpen, sendToDock, undock } from '../fleet/dockyards.ts';
import { runErrand } from '../fleet/errands.ts';
import { shipNamed } from '../fleet/facts.ts';
import { fullOutfitOf, hasFired } from '../fleet/magazines.ts';
import { isNeutralPort } from '../fleet/neutral-ports.ts';
import { formInPort } from '../fleet/passages.ts';
import { voiced } from '../lexicon/lexicon.ts';
import { isFullySupplied } from '../supply.ts';
import { classOf, namedOf } from '../force.ts';
import { nextForceId } from '../organisation.ts';
import { found, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { Figures, RulingOf } from './commands.ts';
import { figuresOf, setDamage, setStoresAndCrew, type Changes } from './figures.ts';
import { lift, lodgingFor, type Lodging } from './lodgings.ts';

const DOCKYARD_WORK = ['hullDamagePct', 'engineDamagePct', 'gunsLost', 'bottomTorn'] as const;

function refuseImpossible(umpire: Umpire, ship: Ship, changes: Changes): void {
  const shipClass = classOf(umpire, ship);
  const { batteries, complement } = shipClass;
  const { gunsLost, torpedoes = 0, casualties = 0, coalPct } = changes;
  const carried = fullOutfitOf(shipClass).torpedoes;
  if (gunsLost && gunsLost.length !== batteries.length) {
    throw new Refusal(`Give the guns lost in each of the batteries of ${ship.name}.`);
  }
  const overdrawn = batteries.find(({ count }, place) => (gunsLost?.[place] ?? 0) > count);
  if (overdrawn) {
    const guns = shipClass.sail?.guns[batteries.indexOf(overdrawn)];
    const all = guns ? poundersInWords(guns) : `${overdrawn.count} of ${overdrawn.calibreMm} mm`;
    throw new Refusal(`${ship.name} has only ${all} to lose.`);
  }
  if (torpedoes > carried) throw new Refusal(`${ship.name} carries at most ${carried} torpedoes.`);
  if (casualties > complement) throw new Refusal(`${ship.name} has a complement of ${complement}.`);
  if (coalPct !== undefined && umpire.state.options.noCoal) {
    throw new Refusal(
      voiced(umpire, {
        steam: 'Coal is switched off in this campaign. Switch it on under Tables first.',
        sail: 'Stores are switched off in this campaign. Switch them on under Tables first.',
      }),
    );
  }
}

function differences(before: Figures, asked: Changes): Changes {
  const known: Record<string, unknown> = before;
  const changed = Object.entries<unknown>(asked).filter(
    ([name, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(known[name]),
  );
  return Object.fromEntries(changed);
}

/** FOR-4: she keeps her place in the queue, and those behind her are promised new dates. */
function reckonWork(umpire: Umpire, berth: Berth): FactOf<'umpire-altered'>['yard'] {
  const port = portOf(umpire, berth.port).name;
  if (!isDamaged(berth.ship)) {
    berth.workMin = 0;
    return { port, ready: null };
  }
  berth.workMin = dockWorkMin(umpire, berth.ship);
  fillDocks(umpire, berth.port);
  const turn = timetableAt(umpire, berth.port).turns.find((each) => each.berth === berth);
  return { port, ready: found(turn, 'turn in dock').ready };
}

/** Ships that no longer need the dock that they were bound for go back to their force. */
function turnBackFromDock(umpire: Umpire, force: Force): void {
  const { state } = umpire;
  const errand = errandOf(state, force);
  const isDue = (ship: Ship): boolean => needsDock(umpire, ship) || isDueForRefit(umpire, ship);
  if (errand?.kind !== 'to dock' || force.ships.some(isDue)) return;
  strikeErrand(state, force.id);
  const { forceId, side, parent } = errand;
  state.fleet.errands.push({ kind: 'rejoining', forceId, side, parent });
  Object.assign(force, { order: { kind: 'stop', resume: [] }, track: [] });
}

/** FOR-4: in one of her own ports she is surveyed at once. At sea the usual rules find her. */
function survey(umpire: Umpire, force: Force, ship: Ship): void {
  const { state } = umpire;
  if (force.port === null || isNeutralPort(umpire, force.port) || errandOf(state, force)) return;
  if (!areYardsOpen(state) || !needsDock(umpire, ship)) return;
  for (const party of sendToDock(umpire, force, [ship], null)) {
    runErrand(umpire, found(errandOf(state, party), 'errand'));
  }
}

/** ENC-9: a pool holds only ships that are ready, so one that is not lies alongside like a patrol just in. */
function standDown(umpire: Umpire, lodging: Lodging & { kind: 'pool' }): void {
  const { ship, side, pool } = lodging;
  const isShort =
    hasFired(ship) || ship.condition.casualties > 0 || !isFullySupplied(umpire, [ship]);
  if (!isShort && !isDamaged(ship)) return;
  lift(umpire, lodging);
  const id = nextForceId(umpire.state, side);
  const force = formInPort(umpire, { id, side, ships: [ship], port: pool.port });
  force.pool = pool.port;
  survey(umpire, force, ship);
}

export function setCondition(
  umpire: Umpire,
  { shipId, figures }: RulingOf<'condition'>,
  remark: string,
): void {
  const { state } = umpire;
  const lodging = lodgingFor(state, shipId);
  const { ship, side } = lodging;
  const before = figuresOf(umpire, ship);
  const after = differences(before, figures);
  if (Object.keys(after).length === 0)
    throw new Refusal(`That would leave ${ship.name} as she is.`);
  refuseImpossible(umpire, ship, after);

  const berth = lodging.kind === 'dock' ? lodging.berth : null;
  const isStructural = DOCKYARD_WORK.some((name) => name in after);
  if (isStructural) {
    if (berth) stopWork(berth, state.now);
    setDamage(umpire, ship, after);
  }
  const yard = berth && isStructural ? reckonWork(umpire, berth) : null;
  const { batteries, sail } = classOf(umpire, ship);
  tell(umpire, [side], {
    kind: 'umpire-altered',
    ship: shipNamed(ship),
    force: lodging.kind === 'force' ? namedOf(lodging.force) : null,
    calibresMm: batteries.map(({ calibreMm }) => calibreMm),
    ...(sail && { pounds: sail.guns.map(({ pounds }) => pounds) }),
    madeSound: isStructural && !isDamaged(ship),
    before,
    after,
    yard,
    remark,
  });
  // The yard stores her for sea as she leaves, and the umpire's figures come after that.
  if (berth && yard?.ready === null) undock(umpire, berth);
  setStoresAndCrew(umpire, ship, after);

  if (lodging.kind === 'pool') standDown(umpire, lodging);
  if (lodging.kind !== 'force') return;
  if ('coalPct' in after) lodging.force.warnedOfCoal = false;
  if (!isStructural) return;
  turnBackFromDock(umpire, lodging.force);
  survey(umpire, lodging.force, ship);
}
