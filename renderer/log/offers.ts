import type { Desk, OfferedOrder, StopView, Voiced, Work } from '../../electron/api/types.ts';
import { musterOf } from '../chart/forces/wording.ts';
import { spell } from '../operations/wording.ts';
import { oddsInWords } from '../signals/wording.ts';
import { tons } from '../war/wording.ts';
import { capital, counted, particulars, plural, when } from '../words.ts';
import type { Remedy } from './stops.ts';

type Orders = Record<OfferedOrder['aim'], (force: string, about: string, ocean: string) => string>;

const STEAM_ORDERS: Orders = {
  chase: (force) => `Send ${force}`,
  follow: (_, square) => `Follow fresh word of the enemy in ${square}`,
  shadow: (force) => `Send ${force} to shadow`,
  cover: (force, port) => `Send ${force} to cover ${port}`,
  'head off': (force, square) => `Sweep to ${square} with ${force}`,
  ambush: (force, where) => `Send ${force} to lie in wait ${where}`,
  coal: (_, collier) => `Meet ${collier}, and coal`,
  recall: (force) => `Call ${force} home`,
  escort: (force, route) => `Escort the ${route} with ${force}`,
  'sweep mines': (force, square) => `Send ${force} to sweep ${square}`,
  hunt: (force, _, ocean) => `Send ${force} to hunt in ${ocean}`,
  'guard trade': (force, route) => `Guard the ${route} with ${force}`,
  'raid trade': (force, route) => `Raid the ${route} with ${force}`,
  'break out': (force, _, ocean) => `Send ${force} to ${ocean}`,
  'lay mines': (force, port) => `Send ${force} to mine the way out of ${port}`,
  bombard: (force, port) => `Shell ${port} at dawn with ${force}`,
};

const ORDERS: Voiced<Orders> = {
  steam: STEAM_ORDERS,
  sail: {
    ...STEAM_ORDERS,
    'head off': (force, square) => `Look out towards ${square} with ${force}`,
    coal: (_, victualler) => `Meet ${victualler}, and take in stores`,
    'raid trade': (force, route) => `Cruise against the ${route} with ${force}`,
    bombard: (force, port) => `Attack ${port} at dawn with ${force}`,
  },
};

const STEAM_COUNSELS: Record<Work, string> = {
  escort: 'A convoy is to sail with no escort',
  'sweep mines': 'There are mines in our waters',
  hunt: 'Raiders are loose on the ocean',
  'guard trade': 'The enemy has been stopping our trade',
  'raid trade': 'The staff proposes a raid on trade',
  'break out': 'The staff proposes a breakout',
  'lay mines': 'The staff proposes a minefield',
  bombard: 'The staff proposes a bombardment',
};

export const COUNSELS: Voiced<Record<Work, string>> = {
  steam: STEAM_COUNSELS,
  sail: {
    ...STEAM_COUNSELS,
    'raid trade': 'Your captains propose a cruise against trade',
    bombard: 'Your captains propose an attack on the coast',
  },
};

/** What is at stake. */
export function groundsOf({ view }: Desk, work: Work): string {
  const { score, atlantic, routes } = view.war;
  const arrears = score ? Math.round(score.enemy - score.own) : 0;
  const idle = `No squadron is out on an operation${arrears > 0 ? `, and we are ${counted(arrears, 'point')} behind` : ''}.`;
  const sailings = routes.flatMap(({ own, closed, escortId, nextSailing }) =>
    own && !closed && escortId === null ? (nextSailing ?? []) : [],
  );
  const next =
    sailings.length > 0 &&
    `The next sails ${when(Math.max(view.now, Math.min(...sailings)), view.now)}.`;
  const grounds: Record<Work, (string | false | null)[]> = {
    escort: [
      next,
      'An escort sails with every convoy until you release it, and scores for each that it brings home whole.',
    ],
    'sweep mines': [
      'Until they are swept our ships must steer round them. The sweepers run some risk.',
    ],
    hunt: [
      atlantic.heard && `They took ${tons(atlantic.heard.tons)} in a week.`,
      'Hunters are off the chart until you call them back.',
    ],
    'guard trade': ['He scores for each day that he is the stronger on a route.'],
    'raid trade': [
      idle,
      `${capital(plural(view.words.cruiser))} score for each day that they stop a route, and for their prizes.`,
    ],
    'break out': [idle, 'Raiders take prizes every week, if they can pass the blockade.'],
    'lay mines': [
      idle,
      'The enemy will not know of it until he strikes it, but minelayers cannot fight.',
    ],
    bombard: [
      idle,
      `Guns and works put out will score, but the port has batteries${view.has.mines ? ' and may have mines' : ''}.`,
    ],
  };
  return grounds[work].filter(Boolean).join(' ');
}

export function offersOn({ view }: Desk, { offers }: StopView): Remedy[] {
  return offers.flatMap(({ aim, forceId, command, about = '', hours, due, odds }) => {
    const force = view.forces.find(({ id }) => id === forceId);
    if (!force) return [];
    const aside = particulars(
      aim === 'coal' ? 'It needs a calm sea' : musterOf(force),
      due !== undefined && `he is due in about ${spell(Math.max(1, due.hours) * 60)}`,
      due !== undefined &&
        (due.windForce === 0 ? 'calm forecast' : `force ${due.windForce} forecast`),
      odds !== undefined && `odds ${oddsInWords(odds)}`,
      hours !== undefined && `${spell(Math.max(1, hours) * 60)} off at least`,
    );
    return {
      label: ORDERS[view.words.voice][aim](force.name, about, view.gate.name),
      aside,
      command,
    };
  });
}
