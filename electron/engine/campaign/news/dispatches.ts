/** WIR-6: how what a force has seen gets home without wireless. */
import { HOUR } from '../../clock.ts';
import { distance } from '../../plane.ts';
import { isNeutralPort } from '../fleet/neutral-ports.ts';
import { companyOf, forceOf, leaderOf, namedOf } from '../force.ts';
import { seeingAt } from '../scene.ts';
import { portOf, sideOf } from '../sides.ts';
import type { Force, Report, Side } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import type { FactOf } from '../events.ts';
import { isKnownTo, isOvertakenBy, type Passage } from './report.ts';
import { stationInSight } from './stations.ts';
import { byShipOf, isFitForSignals, wordArrivesFrom } from './telegraph.ts';

/** What the force knows and its admiralty does not, in the order in which it was filed. */
export function carriedBy({ state }: Pick<Umpire, 'state'>, force: Force): Report[] {
  return sideOf(state, force.side).reports.filter(
    (report) => report.heldBy !== null && isKnownTo(report, force.id),
  );
}

function tellPassed(
  umpire: Umpire,
  force: Force,
  to: FactOf<'word-passed'>['to'],
  reports: Report[],
): void {
  const report = reports.at(-1);
  if (!report) return;
  const from = { position: force.position, square: force.square };
  tell(umpire, [force.side], { kind: 'word-passed', force: namedOf(force), to, report, from });
}

/** Gives what was new to the friend. */
export function tellFriend(umpire: Umpire, force: Force, friend: Force): Report[] {
  const news = carriedBy(umpire, force).filter((report) => !isKnownTo(report, friend.id));
  for (const report of news) report.toldTo = [...(report.toldTo ?? []), friend.id];
  return news;
}

/** Nothing is sent again by a slower way. */
export function handOn(umpire: Umpire, force: Force, passage: Passage): void {
  const sooner = carriedBy(umpire, force).filter(
    (report) => passage.arrives < (report.passage?.arrives ?? Infinity),
  );
  for (const report of sooner) report.passage = { ...passage };
  tellPassed(umpire, force, passage, sooner);
}

/** Of what the admiralty has been told of the same ships, only the latest stays on its chart. */
function strikeOffOvertaken(umpire: Umpire, side: Side): void {
  const home = side.reports.filter(({ heldBy, ships }) => heldBy === null && ships !== null);
  const overtaken = home.filter((report) =>
    home.some((later) => isOvertakenBy(umpire, report, later)),
  );
  if (overtaken.length > 0) side.reports = side.reports.filter((each) => !overtaken.includes(each));
}

function land(umpire: Umpire, side: string, reports: Report[], passage: Passage): void {
  const report = reports.at(-1);
  if (!report) return;
  const bearer = forceOf(umpire.state, report.heldBy ?? '');
  for (const each of reports) {
    each.heldBy = null;
    each.passage = { ...passage };
    delete each.toldTo;
  }
  const whereabouts = umpire.chart.whereabouts(report.position);
  const reportIds = reports.map(({ id }) => id);
  tell(umpire, [side], {
    kind: 'word-landed',
    passage,
    report,
    reportIds,
    whereabouts,
    witness: bearer?.name === report.from ? namedOf(bearer) : null,
  });
}

/** From a neutral port it goes by the post, as slowly as a neutral master's story. */
export function landAtPort(umpire: Umpire, force: Force): void {
  if (force.port === null) return;
  const { state, house } = umpire;
  const passage = { by: 'port', through: portOf(umpire, force.port).name } as const;
  if (isNeutralPort(umpire, force.port)) {
    handOn(umpire, force, {
      ...passage,
      arrives: state.now + house.storyDelayHours.neutral * HOUR,
    });
  } else {
    land(umpire, force.side, carriedBy(umpire, force), { ...passage, arrives: state.now });
  }
}

function landWhatIsDue(umpire: Umpire, { id, reports }: Side): void {
  for (const { heldBy, passage } of reports) {
    if (heldBy === null || !passage || passage.arrives > umpire.state.now) continue;
    const together = reports.filter(
      (report) =>
        report.heldBy !== null &&
        report.passage?.through === passage.through &&
        report.passage.arrives === passage.arrives,
    );
    land(umpire, id, together, passage);
  }
}

function speakAndSignal(umpire: Umpire, force: Force): void {
  const { state, chart } = umpire;
  const { speakNm } = byShipOf(umpire);
  const friends = state.forces.filter(
    (friend) =>
      friend !== force &&
      friend.side === force.side &&
      friend.port === null &&
      distance(friend.position, force.position) <= speakNm,
  );
  const station = stationInSight(umpire, force.side, force.position);
  if (friends.length === 0 && !station) return;
  const seeing = seeingAt(umpire, state.weather, force.position, state.now);
  const company = companyOf(state, leaderOf(state, force) ?? force);
  for (const friend of friends) {
    if (distance(friend.position, force.position) > seeing.visibilityNm) continue;
    if (company.includes(friend)) tellFriend(umpire, force, friend);
    else if (chart.isClear(force.position, friend.position)) {
      const told = tellFriend(umpire, force, friend);
      // A friend that has the enemy in sight himself is told nothing worth logging.
      const sawThem = state.touches.some(({ forceId }) => forceId === friend.id);
      if (!sawThem) tellPassed(umpire, force, { friend: namedOf(friend) }, told);
    }
  }
  if (!station || !isFitForSignals(seeing)) return;
  const arrives = wordArrivesFrom(umpire, station);
  handOn(umpire, force, { by: 'station', through: station.name, arrives });
}

export function passTheWord(umpire: Umpire): void {
  const { forces, sides } = umpire.state;
  for (const side of sides) {
    landWhatIsDue(umpire, side);
    strikeOffOvertaken(umpire, side);
    const held = side.reports.filter(({ heldBy }) => heldBy !== null);
    if (held.length === 0) continue;
    for (const force of forces) {
      const isCarried = (report: Report): boolean =>
        report.heldBy !== null && isKnownTo(report, force.id);
      if (force.side !== side.id || !held.some(isCarried)) continue;
      if (force.port === null) speakAndSignal(umpire, force);
      else landAtPort(umpire, force);
    }
  }
}
