import type { SideCommand } from '../../campaign/direction.ts';
import { oddsAgainst } from '../../campaign/force.ts';
import type { ForceView, ReportView } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import { distance, lengthOf, type Point } from '../../plane.ts';
import type { Duty } from '../books.ts';
import type { Reason } from '../reason.ts';
import { decide, leastOddsOf, type Board } from './board.ts';
import { isIdle, speedForKn, totalStrength } from './forces.ts';
import { beyond, hoursAlong, isBarred, offCoastNm, wayOf } from './waters.ts';

/** A sortie is allowed this much longer than its route should take, before it is called home. */
const SLACK = 1.5;
const MEETING_NM = 12;
const WAITING_HOURS = 4;

/** One force, with any that sail in company, and what it is to do. */
export interface Party {
  task: Duty['task'];
  leader: ForceView;
  consorts: ForceView[];
  command: SideCommand;
  /** By sea, to the end of its route. */
  track: Point[];
  speedKn: number;
  /** How long it stays there. */
  stayHours: number;
  silent: boolean;
  searchLine: boolean;
  /** Where forces from several ports meet, if not on the leader's way. */
  meetAt?: Point;
}

/** A mission, worked out. The first party carries it out, and any other covers it. */
export interface Scheme {
  position: Point;
  parties: [Party, ...Party[]];
}

/** Where the government wants it done, and with how much. */
export interface Target {
  position: Point;
  port: string | null;
  leastStrength: number;
  hours?: number;
  hoursDone?: number;
}

/** Works a mission out, or gives null if no force is fit for it. With no target, it draws one. */
export type Planner = (board: Board, cup: Cup, target: Target | null) => Scheme | null;

export interface Passage {
  leader: ForceView;
  consorts: ForceView[];
  waypoints: Point[];
  track: Point[];
  speedKn: number;
}

/** FOR-3: a way out by these waypoints, clear of mined straits and with coal to get home. Consorts that lack it stay behind. */
export function passageOf(
  board: Board,
  [leader, ...others]: readonly [ForceView, ...ForceView[]],
  waypoints: Point[],
  wantedKn: number,
): Passage | null {
  const track = [leader.position];
  for (const waypoint of waypoints) {
    const way = wayOf(board, track.at(-1) ?? leader.position, waypoint);
    if (!way) return null;
    track.push(...way.slice(1));
  }
  if (isBarred(board, track)) return null;
  const nm = lengthOf(track) + offCoastNm(board, 'own', waypoints.at(-1) ?? leader.position);
  const ownKn = speedForKn(board, [leader], nm, wantedKn);
  if (ownKn === null) return null;
  const consorts = others.filter((other) => speedForKn(board, [other], nm, ownKn) !== null);
  const speedKn = speedForKn(board, [leader, ...consorts], nm, ownKn) ?? ownKn;
  return { leader, consorts, waypoints, track, speedKn };
}

type Manner = Partial<Pick<Party, 'stayHours' | 'silent' | 'searchLine'>>;

export function partyOf(
  task: Party['task'],
  { leader, consorts, track, speedKn }: Passage,
  command: SideCommand,
  { stayHours = 0, silent = false, searchLine = false }: Manner = {},
): Party {
  return { task, leader, consorts, track, speedKn, command, stayHours, silent, searchLine };
}

export function hoursOn(
  board: Board,
  { track, speedKn }: Pick<Passage, 'track' | 'speedKn'>,
): number {
  return hoursAlong(board, track, speedKn);
}

/** The whole hour at which to sail, so as to arrive so many hours from now. */
export function sailingFor(board: Board, passage: Passage, inHours: number): number {
  const { now } = board.view;
  return now + Math.max(0, Math.floor(inHours - hoursOn(board, passage))) * HOUR;
}

/** The fields that most orders share. */
export function routeOf({ leader, waypoints, speedKn }: Passage): {
  forceId: string;
  waypoints: Point[];
  speedKn: number;
} {
  return { forceId: leader.id, waypoints, speedKn };
}

function setManner(board: Board, force: ForceView, party: Party, reason: Reason): void {
  const { id: forceId } = force;
  const { silent, searchLine } = party;
  if (force.silent !== silent && board.view.has.wireless)
    decide(board, force, { kind: 'wireless', forceId, silent }, reason);
  if (force === party.leader && force.searchLine !== searchLine) {
    decide(board, force, { kind: 'formation', forceId, searchLine }, reason);
  }
}

function keepCompany(board: Board, force: ForceView, leader: ForceView, cause: Reason): void {
  const command = { kind: 'escort', forceId: force.id, escortedId: leader.id } as const;
  decide(board, force, command, {
    kind: 'supporting',
    part: 'consort',
    leader: leader.name,
    cause,
  });
}

/** Forces from several ports each steer for a place on the leader's way, timed to arrive together. */
function gather(board: Board, party: Party, cause: Reason): Duty['gathering'] {
  const { world, view, tables } = board;
  const { leader, consorts, track, speedKn, command } = party;
  const forces = [leader, ...consorts];
  const outNm = Math.min(tables.rendezvousNm, lengthOf(track) / 2);
  const position = party.meetAt ?? beyond(track, outNm)[0] ?? leader.position;
  const hoursOf = (force: ForceView): number =>
    hoursAlong(board, wayOf(board, force.position, position) ?? [], speedKn);
  const passages = forces.map((force) => ({ force, hours: hoursOf(force) }));
  const longest = Math.max(...passages.map(({ hours }) => hours));
  const square = world.chart.squareAt(position);
  for (const { force, hours } of passages) {
    const others = forces.filter((other) => other !== force).map(({ name }) => name);
    const easyKn = Math.max(world.house.coal.economicalKn, Math.ceil((speedKn * hours) / longest));
    decide(
      board,
      force,
      { kind: 'sail', forceId: force.id, waypoints: [position], port: null, speedKn: easyKn },
      { kind: 'concentrating', forces: others, square, cause },
    );
  }
  const by = view.now + Math.ceil(longest + WAITING_HOURS) * HOUR;
  return { consortIds: consorts.map(({ id }) => id), by, command, reason: cause };
}

export function dispatch(
  board: Board,
  party: Party,
  position: Point,
  reason: Reason,
  missionId = `${party.leader.id}/${board.view.now}`,
): Duty {
  const { view, ledger } = board;
  const { task, leader, consorts, command, track, speedKn, stayHours } = party;
  const isTogether = consorts.every(({ port }) => port === leader.port);
  const gathering = isTogether ? undefined : gather(board, party, reason);
  if (!gathering) {
    decide(board, leader, command, reason);
    for (const consort of consorts) keepCompany(board, consort, leader, reason);
  }
  const sails = ('sailAt' in command ? command.sailAt : undefined) ?? view.now;
  const hours = Math.ceil(hoursAlong(board, track, speedKn) * SLACK + stayHours);
  const terms = {
    missionId,
    position,
    since: view.now,
    until: (gathering?.by ?? sails) + hours * HOUR,
  };
  for (const consort of consorts) ledger.duties[consort.id] = { task: 'consort', ...terms };
  for (const force of [leader, ...consorts]) setManner(board, force, party, reason);
  return (ledger.duties[leader.id] = { task, ...terms, ...(gathering && { gathering }) });
}

/** Gives a scheme's orders, and returns the duty of the force that carries it out. */
export function launch(board: Board, { position, parties }: Scheme, cause: Reason): Duty {
  const [main, ...covers] = parties;
  const duty = dispatch(board, main, position, cause);
  for (const cover of covers) {
    const reason = { kind: 'supporting', part: 'cover', leader: main.leader.name, cause } as const;
    dispatch(board, cover, cover.track.at(-1) ?? position, reason, duty.missionId);
  }
  return duty;
}

/** The news, if any, of an enemy near the place who would be too strong for the forces chosen. */
export function deterrentTo(board: Board, scheme: Scheme): ReportView | undefined {
  const { world, view, tables } = board;
  const strength = totalStrength(forcesIn(scheme));
  return view.reports.find(
    ({ ships, heldBy, position }) =>
      ships !== null &&
      heldBy === null &&
      distance(position, scheme.position) <= tables.homeWatersNm &&
      oddsAgainst(world, strength, ships) < leastOddsOf(board),
  );
}

export function forcesIn({ parties }: Scheme): ForceView[] {
  return parties.flatMap(({ leader, consorts }) => [leader, ...consorts]);
}

/** A force at its rendezvous goes on when all have come, or when it has waited long enough. */
export function goOnFromRendezvous(board: Board, leader: ForceView, duty: Duty): void {
  if (!duty.gathering || !isIdle(leader)) return;
  const { consortIds, by, command, reason } = duty.gathering;
  const consorts = board.free.filter(({ id, port }) => consortIds.includes(id) && port === null);
  const come = consorts.filter(({ position }) => distance(position, leader.position) <= MEETING_NM);
  if (come.length < consorts.length && board.view.now < by) return;
  delete duty.gathering;
  decide(board, leader, command, reason);
  for (const consort of come) keepCompany(board, consort, leader, reason);
}

/** Whether a force is at sea to meet others, and so is not idle though it lies stopped. */
export function isGathering({ ledger }: Board, { id }: ForceView): boolean {
  for (const leaderId in ledger.duties) {
    const gathering = ledger.duties[leaderId]?.gathering;
    if (gathering && (leaderId === id || gathering.consortIds.includes(id))) return true;
  }
  return false;
}
