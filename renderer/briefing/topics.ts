/** What the briefing says, topic by topic. It is made from the desk, so it shows nothing hidden. */
import type { Desk, ForceView, Minute, View } from '../../electron/api/types.ts';
import type { Tab } from '../address.ts';
import { titleOf } from '../battle/contact/wording.ts';
import { dutyOf } from '../chart/forces/wording.ts';
import { portName } from '../chart/places.ts';
import { breadOf, HUNGERS } from '../war/commerce/wording.ts';
import { age, capital, counted, minus, particulars, when } from '../words.ts';

export interface Item {
  lead: string;
  /** The lead is a ship's name. */
  ship?: boolean;
  text: string;
}

export interface Topic {
  title: string;
  /** Where there is more about it. */
  tab: Tab;
  /** The most pressing first. */
  items: Item[];
  /** A line after the items, or in place of them. */
  foot: string | null;
}

const LOW_COAL_PCT = 50;

function coalOf({ ships }: ForceView): number {
  return Math.min(...ships.map(({ coalPct }) => coalPct));
}

function due(at: Minute, { now }: View): string {
  return when(at, now);
}

/** What holds the clock, or cannot wait for long. */
export function waitingOn({ view, decision }: Desk): Item[] {
  const battles = view.battles.map(({ scene, conduct, locked, began }) => ({
    lead: titleOf(scene),
    text: particulars(
      { undecided: 'Not yet begun', screen: 'On the battle table', tabletop: 'On the tabletop' }[
        conduct
      ],
      `contact at ${due(began, view)}`,
      locked && 'its ships are locked, and the clock can run',
    ),
  }));
  const winner = view.verdict?.sides.find(({ id }) => id === view.verdict?.winner);
  return [
    ...(decision ? [{ lead: 'A decision is waiting', text: decision.title }] : []),
    ...battles,
    ...view.fleet.stays.map(({ forceId, until }) => ({
      lead: `${view.forces.find(({ id }) => id === forceId)?.name ?? 'A force'} is in a neutral port`,
      text: `It must sail by ${due(until, view)}, or be interned`,
    })),
    ...(view.finished
      ? [{ lead: 'The verdict is in', text: winner ? `${winner.name} won` : 'A draw' }]
      : []),
  ];
}

function orders(desk: Desk): Topic {
  const { forces, war } = desk.view;
  const itemOf = (force: ForceView): Item => ({
    lead: force.name,
    ship: force.lone,
    text: particulars(
      force.operation?.name ?? null,
      force.port === null && force.square,
      dutyOf(desk, force),
    ),
  });
  const leading = forces.filter(({ inCompany }) => !inCompany);
  const operating = leading.filter(({ operation }) => operation !== null);
  const routine = leading.filter(({ operation, port }) => operation === null && port === null);
  const cruising = war.atlantic.cruises.map(({ name, lone, ships }) => ({
    lead: name,
    ship: lone,
    text: particulars(`In ${desk.view.gate.name}`, !lone && counted(ships.length, 'ship')),
  }));
  const inPort = forces.filter(({ operation, port }) => operation === null && port !== null).length;
  return {
    title: 'Operations and orders',
    tab: 'fleet',
    items: [...operating.map(itemOf), ...cruising, ...routine.map(itemOf)],
    foot: particulars(
      operating.length === 0 && 'No operation is under way',
      inPort > 0 && `${counted(inPort, 'force')} in port`,
    ),
  };
}

function reports({ view, plot }: Desk): Topic {
  return {
    title: 'Last reports',
    tab: 'signals',
    items: plot.reports.map(({ title, square, at, origin }) => ({
      lead: title,
      text: particulars(square, age(view.now - at), origin),
    })),
    foot: plot.reports.length === 0 ? 'There is no fresh word of the enemy' : null,
  };
}

function coal({ view }: Desk): Topic[] {
  if (view.options.noCoal) return [];
  const byCoal = view.forces.toSorted((one, other) => coalOf(one) - coalOf(other));
  const low = byCoal.filter((force) => coalOf(force) < LOW_COAL_PCT);
  const least = byCoal[low.length];
  const items = low.map((force) => ({
    lead: force.name,
    text: particulars(
      `${coalOf(force)}%`,
      force.port === null ? `at sea in ${force.square}` : `at ${portName(view, force.port)}`,
    ),
  }));
  const rest = low.length > 0 ? 'Every other ship' : 'Every ship';
  const foot = least ? `${rest} has ${coalOf(least)}% or more` : null;
  return [{ title: capital(view.words.fuel), tab: 'fleet', items, foot }];
}

function dockyards({ view }: Desk): Topic[] {
  const { berths, errands, reinforcements } = view.fleet;
  const bound = errands.filter(({ kind }) => kind === 'to dock').length;
  const [next] = reinforcements.toSorted((one, other) => one.due - other.due);
  if (berths.length + bound === 0 && !next) return [];
  const items = berths
    .toSorted((one, other) => one.ready - other.ready)
    .map(({ ship, port, ready }) => ({
      lead: ship.name,
      ship: true,
      text: particulars(portName(view, port), `ready ${due(ready, view)}`),
    }));
  const foot = particulars(
    berths.length === 0 && 'No ship is in dock',
    bound > 0 && `${counted(bound, 'force')} on the way to one`,
    next !== undefined &&
      `${counted(next.ships.length, 'ship')} to join the fleet at ${portName(view, next.port)}, ${due(next.due, view)}`,
  );
  return [{ title: 'Due out of dock', tab: 'fleet', items, foot }];
}

function objectives({ view }: Desk): Topic[] {
  const directives = view.war.directives
    .toSorted((one, other) => one.due - other.due)
    .map(({ due: at, text }) => ({ lead: `By ${due(at, view)}`, text }));
  const standing = view.objectives.map(({ text, achieved, ships }) => ({
    lead: achieved === null || ships.length === 0 ? '' : `${achieved} of ${ships.length}`,
    text,
  }));
  const items = [...directives, ...standing];
  if (items.length === 0 && view.options.noObjectives) return [];
  const foot = items.length === 0 ? 'The government asks nothing at present' : null;
  return [{ title: 'Objectives', tab: 'war', items, foot }];
}

function score({ view, opposite }: Desk): Topic[] {
  const { ends, finished, side, enemyName, handicap, war } = view;
  if (!war.score) return [];
  const known = opposite?.view.war.score?.own;
  const items = [
    { lead: minus(Math.round(war.score.own)), text: side.name },
    {
      lead: minus(Math.round(known ?? war.score.enemy)),
      text: known === undefined ? `${enemyName}, so far as we know` : enemyName,
    },
  ];
  const foot = finished
    ? null
    : particulars(
        handicap !== 0 &&
          `${handicap > 0 ? side.name : enemyName} had a start of ${Math.abs(handicap)}`,
        ends !== null && `The verdict is due ${due(ends, view)}`,
      );
  return [{ title: 'The score', tab: 'war', items: finished ? finalScore(view) : items, foot }];
}

function granary({ view }: Desk): Topic[] {
  if (!view.commerce) return [];
  const { country, days, hunger, own } = view.commerce.granary;
  const items = [{ lead: capital(breadOf(days)), text: capital(HUNGERS[hunger]) }];
  const foot = own ? null : 'As we heard last Saturday';
  return [{ title: `${country}’s granary`, tab: 'war', items, foot }];
}

function finalScore({ verdict }: View): Item[] {
  return (verdict?.sides ?? []).map(({ name, total }) => ({
    lead: minus(Math.round(total)),
    text: name,
  }));
}

export function topicsOf(desk: Desk): Topic[] {
  return [orders, reports, coal, dockyards, objectives, score, granary].flatMap((topic) =>
    topic(desk),
  );
}
