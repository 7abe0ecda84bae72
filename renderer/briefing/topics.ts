/** What the briefing says, topic by topic. It is made from the desk, so it shows nothing hidden. */
import type { Desk, ForceView, Minute, View } from '../../electron/api/types.ts';
import type { Tab } from '../address.ts';
import { titleOf } from '../battle/contact/wording.ts';
import { dutyOf } from '../chart/forces/wording.ts';
import { portName } from '../chart/places.ts';
import { age, counted, minus, particulars, when } from '../words.ts';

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

/** What holds the clock. */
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
    ...(view.finished
      ? [{ lead: 'The verdict is in', text: winner ? `${winner.name} won` : 'A draw' }]
      : []),
  ];
}

function orders(desk: Desk): Topic {
  const { forces } = desk.view;
  const isOut = ({ port, order }: ForceView): boolean => port === null || order.kind !== 'stop';
  const operating = forces.filter(({ operation, inCompany }) => operation && !inCompany);
  const others = forces.filter(({ operation }) => !operation);
  const [routine, idle] = [others.filter(isOut).length, others.filter((f) => !isOut(f)).length];
  return {
    title: 'Operations and orders',
    tab: 'operations',
    items: operating.map((force) => ({
      lead: force.name,
      text: particulars(
        force.operation?.name ?? null,
        force.port === null && force.square,
        dutyOf(desk, force),
      ),
    })),
    foot: particulars(
      operating.length === 0 && 'No operation is under way',
      routine > 0 && `${counted(routine, 'force')} on routine duty`,
      idle > 0 && `${counted(idle, 'force')} in port`,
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
  return [{ title: 'Coal', tab: 'fleet', items, foot }];
}

function dockyards({ view }: Desk): Topic[] {
  const { berths, reinforcements } = view.fleet;
  const [next] = reinforcements.toSorted((one, other) => one.due - other.due);
  if (berths.length === 0 && !next) return [];
  const items = berths
    .toSorted((one, other) => one.ready - other.ready)
    .map(({ ship, port, ready }) => ({
      lead: ship.name,
      ship: true,
      text: particulars(portName(view, port), `ready ${due(ready, view)}`),
    }));
  const foot = particulars(
    berths.length === 0 && 'No ship is in dock',
    next !== undefined &&
      `${counted(next.ships.length, 'ship')} due at ${portName(view, next.port)}, ${due(next.due, view)}`,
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

function score({ view }: Desk): Topic[] {
  const { ends, finished, side, enemyName, war } = view;
  if (!war.score) return [];
  const items = [
    { lead: minus(Math.round(war.score.own)), text: side.name },
    { lead: minus(Math.round(war.score.enemy)), text: `${enemyName}, so far as we know` },
  ];
  const foot = ends === null || finished ? null : `The verdict is due ${due(ends, view)}`;
  return [{ title: 'The score', tab: 'war', items, foot }];
}

export function topicsOf(desk: Desk): Topic[] {
  return [orders, reports, coal, dockyards, objectives, score].flatMap((topic) => topic(desk));
}
