/** A turn's events as lines of the log. */
import type {
  FrigateEvent,
  InshoreEvent,
  Replay,
  ReplayTurn,
} from '../../../../electron/api/types.ts';
import type { Line, Told } from '../../log/lines.ts';
import type { Moment } from '../../log/moments.ts';
import { turnOf } from '../record.ts';
import { sayingWithBoats, type Say } from './saying.ts';
import { tellEvent } from './telling.ts';
import { tellInshore } from './telling-inshore.ts';

export interface Telling {
  say: Say;
  replay: Replay;
  turn: ReplayTurn;
}

const PHASES: FrigateEvent['phase'][] = ['sailing', 'gunnery', 'end', 'weather'];

export function linesOf(replay: Replay, turn: ReplayTurn): Line[] {
  const telling = { say: sayingWithBoats(replay), replay, turn };
  const { events, inshore } = turnOf(turn);
  const special = inshore?.events ?? [];
  /** The kedge's own line tells that she came off, and has the die. */
  const isNews = (event: FrigateEvent): boolean =>
    event.kind !== 'refloated' ||
    !special.some((each) => each.kind === 'kedged' && each.off && each.ship === event.ship);
  /** The line that has her dice tells of the pilot, and one line tells of a short row. */
  const isToldElsewhere = (event: InshoreEvent): boolean =>
    event.kind === 'saved by pilot' ||
    (event.kind === 'embarked' &&
      special.some((each) => each.kind === 'delivered' && each.person === event.person));
  const toldOf = (event: FrigateEvent): Told => {
    const saved =
      event.kind === 'kept-afloat' &&
      special.find((each) => each.kind === 'saved by pilot' && each.ship === event.ship);
    return saved ? tellInshore(saved, telling) : tellEvent(event, telling);
  };
  return [
    ...special
      .filter((event) => !isToldElsewhere(event))
      .map((event) => ({ event, told: tellInshore(event, telling) })),
    ...events.filter(isNews).map((event) => ({ event, told: toldOf(event) })),
  ]
    .sort((a, b) => PHASES.indexOf(a.event.phase) - PHASES.indexOf(b.event.phase))
    .map(({ event: { phase, rolls = [] }, told }) => ({
      ...told,
      early: phase === 'sailing',
      rolls,
    }));
}

export function momentsOf(replay: Replay): Moment[] {
  const opened = replay.turns.findIndex((turn) => turnOf(turn).volleys.length > 0);
  return replay.turns.flatMap((each, turn) => {
    const [first] = turn === opened ? turnOf(each).volleys : [];
    const opening = first
      ? [sayingWithBoats(replay)`${first.ship} opens fire on ${first.target}.`]
      : [];
    const turning = linesOf(replay, each).filter(({ weight }) => weight === 'turning');
    return [...opening, ...turning.map(({ prose }) => prose)].map((prose) => ({ turn, prose }));
  });
}
