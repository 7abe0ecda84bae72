import { isLost } from '../../battles/contact.ts';
import { DAY, HOUR, minuteOf } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import { round, sum, type Point } from '../../plane.ts';
import { isSmallCraft, type ShipClass } from '../../ships/ship-class.ts';
import { strengthOfType } from '../../tables/house-tables.ts';
import { beginningOf } from '../calendar.ts';
import type { BattleAccount } from '../events.ts';
import { classOf, strengthOf } from '../force.ts';
import { portOf } from '../sides.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { isOceanGoing } from './atlantic.ts';
import { booksOf, type Directive } from './books.ts';
import { award, scored } from './score.ts';
import { warWatersOf, type Brief, type DirectiveKind } from './waters.ts';

/** Governments and newspapers keep office hours. */
export const OFFICE_HOUR = 8 * HOUR;
/** A ship hurt worse than this is not counted on. */
const FIT_HULL_DAMAGE = 0.3;

/** The ships that each kind of objective calls for. */
const SUITS: Record<DirectiveKind, (shipClass: ShipClass) => boolean> = {
  bombard: ({ type }) => ['battleship', 'coast defence ship', 'armoured cruiser'].includes(type),
  'lay mines': ({ type }) => type === 'minelayer',
  'sweep mines': isSmallCraft,
  'raid trade': ({ type }) => type.endsWith('cruiser'),
  'show the flag': ({ type }) => type !== 'collier' && type !== 'minelayer',
  'break out': isOceanGoing,
  'see through': () => true,
  'take sail': () => true,
  'take ships': () => true,
};

function strengthFor(umpire: Umpire, side: string, kind: DirectiveKind): number {
  const ships = umpire.state.forces
    .filter((force) => force.side === side && force.pool === null && !force.calling)
    .flatMap((force) => force.ships)
    .filter((ship) => ship.condition.hullDamage <= FIT_HULL_DAMAGE)
    .filter((ship) => SUITS[kind](classOf(umpire, ship)));
  return strengthOf(umpire, ships);
}

function isChastened({ state }: Umpire, side: string): boolean {
  return state.now < (booksOf(state, side).chastenedUntil ?? state.now);
}

function canBeAsked(umpire: Umpire, { side, kind, title, nearHome, days }: Brief): boolean {
  const { state } = umpire;
  if (isChastened(umpire, side) && !nearHome) return false;
  if (!hasTimeForMore(umpire, days)) return false;
  if (booksOf(state, side).directives.some((open) => open.title === title)) return false;
  if (kind === 'break out' && state.war.cruises.some((cruise) => cruise.side === side))
    return false;
  return strengthFor(umpire, side, kind) > 0;
}

function handDown(umpire: Umpire, brief: Brief, theatre: Point | null, cup: Cup): void {
  const { state, chart, house, scenario } = umpire;
  const { days, radiusNm, worth, penaltyShare, mostStrengthShare } = house.war.objectives;
  const { side, kind, title, text, hours, nearHome, count, types, port = null } = brief;
  const books = booksOf(state, side);
  const position =
    brief.at ?? (port ? portOf(umpire, port).position : (theatre ?? scenario.gate.position));
  const spared = Math.floor(strengthFor(umpire, side, kind) * mostStrengthShare);
  const directive: Directive = {
    id: `${side}-objective-${++books.serial}`,
    kind,
    title,
    text,
    position,
    square: chart.squareAt(position),
    radiusNm,
    port,
    leastStrength: Math.min(brief.strength, spared),
    hours,
    hoursDone: 0,
    ...(count !== undefined && { tally: { count, done: 0, ...(types && { types }) } }),
    due: state.now + (brief.days ?? days) * DAY,
    points: round(brief.points * worth),
    penalty: round(brief.points * worth * penaltyShare),
    nearHome,
  };
  books.directives.push(directive);
  const chastened = isChastened(umpire, side);
  const fact = {
    kind: 'objective-set',
    directive: asScored(umpire, directive),
    chastened,
  } as const;
  tell(umpire, [side], fact, cup.take());
}

/** An objective as a side is told of it: with no price, when no score is kept. */
export function asScored({ state }: Pick<Umpire, 'state'>, directive: Directive): Directive {
  return state.options.noScore ? { ...directive, points: 0, penalty: 0 } : directive;
}

function handDownOneOf(
  umpire: Umpire,
  side: string,
  briefs: readonly Brief[],
  theatre: Point | null,
  cup: Cup,
): boolean {
  const feasible = briefs.filter((brief) => brief.side === side && canBeAsked(umpire, brief));
  if (feasible.length > 0) handDown(umpire, cup.draw('brief', feasible), theatre, cup);
  return feasible.length > 0;
}

/** Nothing is asked that would fall due after the campaign's end, or after the sailing season's. */
function hasTimeForMore({ state, house }: Umpire, days = house.war.objectives.days): boolean {
  const last = Math.min(state.ends ?? Infinity, state.commerce?.season.closes ?? Infinity);
  return state.now + days * DAY <= last;
}

/**
 * WAR-3: both governments look to the same water at the same time. The theatre and the date hang on
 * the dice alone, so that neither side's objective tells it anything of the other's fleet.
 */
export function holdCouncil(umpire: Umpire): void {
  const { state, house } = umpire;
  const { war } = state;
  const { interval, second, theatresRemembered } = house.war.objectives;
  const cup = cupFor(umpire, 'council');
  war.nextCouncil = state.now + cup.read(interval).result * DAY;
  if (state.options.noObjectives || !hasTimeForMore(umpire)) return;

  const rolls = cup.take();
  const { theatres, errands } = warWatersOf(umpire);
  if (theatres.length === 0) return;
  const fresh = theatres.filter(({ id }) => !war.theatres.includes(id));
  const theatre = cup.draw('theatre', fresh.length > 0 ? fresh : theatres);
  war.theatres = [theatre.id, ...war.theatres].slice(0, theatresRemembered);
  for (const { id } of state.sides) {
    const own = cup.part(id);
    own.carry(rolls);
    const asksMore = own.passes(second);
    const asked = handDownOneOf(umpire, id, theatre.briefs, theatre.at, own);
    const errand = asked ? own.part('errand') : own;
    if (asksMore || !asked) handDownOneOf(umpire, id, errands, null, errand);
  }
}

/** WAR-3: the objectives that the scenario itself has a government hand down, each on its day. */
export function handDownScripted(umpire: Umpire): void {
  const { state, scenario } = umpire;
  if (state.options.noObjectives) return;
  for (const { id: side, directives = [] } of scenario.sides) {
    for (const { on, ...terms } of directives) {
      const due = Math.max(beginningOf(scenario), minuteOf(new Date(on)) + OFFICE_HOUR);
      if (due !== state.now) continue;
      const text = terms.text.trim() || `${terms.title.replace(/\.$/, '')}.`;
      handDown(umpire, { ...terms, side, text, nearHome: false }, null, cupFor(umpire, 'scripted'));
    }
  }
}

export function closeDirective({ state }: Umpire, side: string, directive: Directive): void {
  const books = booksOf(state, side);
  books.directives = books.directives.filter((other) => other !== directive);
}

function withdraw(umpire: Umpire, side: string, open: Directive, why: 'defeat' | 'no ships'): void {
  closeDirective(umpire, side, open);
  tell(umpire, [side], { kind: 'objective-withdrawn', directive: asScored(umpire, open), why });
}

/** WAR-3: an objective whose date has passed costs points, unless no ship is left that could meet it. */
export function reviewDirectives(umpire: Umpire): void {
  const { state } = umpire;
  for (const { id } of state.sides) {
    const books = booksOf(state, id);
    if (state.options.noObjectives && books.directives.length > 0) books.directives = [];
    for (const open of books.directives) {
      if (open.due > state.now) continue;
      if (strengthFor(umpire, id, open.kind) === 0) {
        withdraw(umpire, id, open, 'no ships');
        continue;
      }
      closeDirective(umpire, id, open);
      books.missed++;
      award(state, id, 'objectives', -scored(state, open.penalty));
      tell(umpire, [id], { kind: 'objective-missed', directive: asScored(umpire, open) });
    }
  }
}

/** The strength of the ships that a side has lost in a battle. */
function lossesOf({ house }: Umpire, { ships }: BattleAccount['sides'][number]): number {
  return sum(ships.map(({ type, fate }) => (isLost(fate) ? strengthOfType(house, type) : 0)));
}

/** WAR-3: a lost battle changes the loser's objectives. */
export function answerDefeat(umpire: Umpire, account: BattleAccount): void {
  const { state, house } = umpire;
  const { defeatStrength, chastenedDays } = house.war.objectives;
  const loser = account.sides.find(({ side }) => side !== account.victor);
  if (account.victor === null || !loser || lossesOf(umpire, loser) < defeatStrength) return;
  const { side } = loser;
  const books = booksOf(state, side);
  books.chastenedUntil = state.now + chastenedDays * DAY;
  if (state.options.noObjectives) return;
  for (const open of books.directives.filter(({ nearHome }) => !nearHome)) {
    withdraw(umpire, side, open, 'defeat');
  }
  if (books.directives.length > 0 || !hasTimeForMore(umpire)) return;
  handDownOneOf(umpire, side, warWatersOf(umpire).errands, null, cupFor(umpire, 'defeat', side));
}
