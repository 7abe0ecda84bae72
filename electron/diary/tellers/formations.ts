/** Orders that change how a force goes, and not where. */
import type { Named } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { forceInWords, forcesInWords, pronounsOf, shipsByName } from '../names.ts';
import { changeOfPace } from '../pace.ts';
import { say, sentences } from '../prose.ts';
import { comesAfter, nextOf, oneOf, type Occasion, type Teller } from '../telling.ts';
import { isAmongOrders } from './orders.ts';

/** The paragraph has given orders to these forces and to no other. */
function areAllInHand(forces: readonly Named[], occasion: Occasion): boolean {
  const ordered = occasion.paragraph.filter((fact) => fact.kind === 'ordered');
  const isAmong = ({ id }: Named): boolean => forces.some((force) => force.id === id);
  const more = nextOf(
    occasion,
    'wireless-ordered',
    'formation-ordered',
    'operation-began',
    'ordered',
  );
  return (
    forces.every(({ id }) => ordered.some(({ force }) => force.id === id)) &&
    ordered.every(({ force }) => isAmong(force)) &&
    more.every(({ kind }) => kind !== 'ordered')
  );
}

export const speedOrdered: Teller<'speed-ordered'> = ({ force, speedKn }, occasion) => {
  const { order, done } = changeOfPace(speedKn, occasion);
  const prose = sentences(say`${forceInWords(force, occasion)} was ordered ${order}.`);
  return { prose, sequel: say`${done}.` };
};

export const wirelessOrdered: Teller<'wireless-ordered'> = ({ force, silent }, occasion) => {
  const covers = nextOf(occasion, 'wireless-ordered').filter((fact) => fact.silent === silent);
  const forces = [force, ...covers.map((fact) => fact.force)];
  const brief = silent
    ? oneOf(occasion, 'silence', [
        say`wireless silence was to be kept.`,
        say`no wireless was to be used.`,
      ])
    : say`wireless silence was lifted.`;
  const order = silent ? 'to keep wireless silence' : 'freed from wireless silence';
  const were = forces.length > 1 ? 'were' : 'was';
  const isNamed = covers.length === 0 && comesAfter(occasion, force, 'ordered');
  const whole = say`${isNamed ? pronounsOf(force).it : forcesInWords(forces, occasion)} ${were} ${order}.`;
  return {
    prose: sentences(areAllInHand(forces, occasion) ? brief : whole),
    follows: isAmongOrders(occasion),
    covers,
    ...(covers.length === 0 && { sequel: brief }),
  };
};

export const formationOrdered: Teller<'formation-ordered'> = ({ force, searchLine }, occasion) => {
  const covers = nextOf(occasion, 'formation-ordered', 'operation-began', 'ordered')
    .filter((fact) => fact.kind === 'formation-ordered')
    .filter((fact) => fact.searchLine === searchLine && isAmongOrders(occasion));
  const forces = [force, ...covers.map((fact) => fact.force)];
  const spread = voiced(occasion, {
    steam: 'spread into a search line',
    sail: 'spread to look out',
  });
  const change = searchLine ? spread : 'closed up in line ahead';
  const follows = isAmongOrders(occasion);
  const who =
    covers.length === 0 && follows && comesAfter(occasion, force, 'ordered', 'wireless-ordered')
      ? 'the ships'
      : forcesInWords(forces, occasion);
  const plan = searchLine ? `to ${spread}` : 'to keep in line ahead';
  const were = who === 'the ships' || covers.length > 0 ? 'were' : 'was';
  return {
    prose: sentences(follows ? say`${who} ${were} ${plan}.` : say`${who} ${change}.`),
    sequel: say`the ships ${change}.`,
    follows,
    covers,
  };
};

export const detached: Teller<'detached'> = ({ force, from, ships }, occasion) => {
  const parent = forceInWords(from, occasion);
  const leaving = shipsByName(ships);
  return {
    prose: force.lone
      ? say`${leaving} was detached from ${parent}.`
      : say`${leaving} were detached from ${parent}, as ${forceInWords(force, occasion)}.`,
  };
};

export const merged: Teller<'merged'> = ({ force, into }, occasion) => ({
  prose: sentences(say`${forceInWords(force, occasion)} joined ${forceInWords(into, occasion)}.`),
  follows: occasion.paragraph.at(-1)?.kind === 'rendezvous-kept',
});
