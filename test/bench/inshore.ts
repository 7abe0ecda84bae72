import type { Contact } from '../../electron/engine/battles/contact.ts';
import type { Fought } from '../../electron/engine/battles/resolver.ts';
import { resolveSteam, steamResolver } from '../../electron/engine/battles/steam/resolver.ts';
import { victorOf } from '../../electron/engine/battles/victory.ts';
import { battlePlaces, type BattlePlace } from '../../electron/engine/chart/battle-places.ts';
import { groundAt } from '../../electron/engine/chart/ground-at.ts';
import { keyedDice, type Dice } from '../../electron/engine/dice/dice.ts';
import { sum } from '../../electron/engine/plane.ts';
import { contactOf as stagedContact } from '../../electron/engine/room/staging.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { contactOf } from '../engine/battles/contacts.ts';
import { BOMBARDERS, GUARDS, off, RAIDERS } from '../engine/battles/inshore/places.ts';
import { percentile } from './percentile.ts';
import { againstStraight, BREAKING_POINTS_PCT, cpuMs, percent, shareOf, times } from './steam.ts';

const RUNS_A_PORT = 5;
const RUNS = 200;

type Fight = (contact: Contact, dice: Dice) => Fought;

/** The first side holds the course and speed that it began with. */
const steamingStraight: Fight = (contact, dice) => {
  const { battle, head, opening } = steamResolver.open(contact);
  battle.sides[0].commanded = true;
  for (const division of battle.divisions) division.byCaptain = division.side !== 0;
  const turns = [opening];
  let ending = steamResolver.ending(battle);
  for (; ending === null; ending = steamResolver.ending(battle)) {
    turns.push(steamResolver.play(battle, dice));
  }
  const { outcome, rescues } = steamResolver.close(battle, ending, dice);
  return { outcome, replay: { ...head, turns, rescues, ending } };
};

function summary(contacts: Contact[], runs: number, fight: Fight): string {
  const battles = contacts.flatMap((contact, place) =>
    Array.from({ length: runs }, (_, run) => {
      const began = cpuMs();
      const fought = fight(contact, keyedDice(`inshore/${place}/${run}`));
      return { contact, ms: cpuMs() - began, ...fought };
    }),
  );
  const each = (kind: string): string => {
    const counts = battles.map(({ replay: { turns, ships } }) =>
      turns
        .flatMap(({ incidents }) => incidents)
        .filter((one) => one.kind === kind && 'ship' in one && ships[one.ship]?.side === 0),
    );
    return (sum(counts.map(({ length }) => length)) / battles.length).toFixed(2);
  };
  const share = (holds: (battle: (typeof battles)[number]) => boolean): string =>
    percent(battles.filter(holds).length, battles.length);
  const ms = battles.map((battle) => battle.ms);
  const minutes = battles.map(({ outcome }) => outcome.durationMin);
  return [
    `${battles.length} battles`,
    `first side wins ${share(({ contact, outcome }) => victorOf(contact, outcome) === 0)}`,
    `silenced ${share(({ outcome }) => outcome.ending === 'silenced')}`,
    `${each('grounded')} groundings, ${each('mined')} minings and ${each('sunk')} sunk a battle`,
    `${percentile(minutes, 0.5)} minutes, and ${share(({ outcome }) => outcome.durationMin >= 240)} reach four hours`,
    `${percentile(ms, 0.5).toFixed(1)} ms (90th percentile ${percentile(ms, 0.9).toFixed(1)}, most ${Math.max(...ms).toFixed(0)})`,
  ].join('; ');
}

export function* benchInshore(): Iterable<string> {
  const ports = battlePlaces();
  const minesOf = ({ minefields }: BattlePlace) => ({
    mines: minefields > 0 ? { side: 1 as const, known: true } : null,
  });
  const kinds = {
    bombardment: ports.map((port) =>
      off(port.id, BOMBARDERS, [], { aim: 'bombard', ...minesOf(port) }),
    ),
    'cruiser raid': ports.map((port) => off(port.id, RAIDERS, GUARDS, minesOf(port))),
  };
  for (const [kind, contacts] of Object.entries(kinds)) {
    yield `Every port, ${kind}, by the admiral: ${summary(contacts, RUNS_A_PORT, resolveSteam)}`;
    yield `Every port, ${kind}, steaming straight: ${summary(contacts, RUNS_A_PORT, steamingStraight)}`;
  }
  for (const breaksAtPct of BREAKING_POINTS_PCT) {
    const wins = ports.flatMap((port) => {
      const contact = off(port.id, GUARDS, GUARDS, minesOf(port));
      return againstStraight(contact, breaksAtPct, 2 * RUNS_A_PORT, port.id);
    });
    yield `Every port, identical cruisers, the admiral breaking at ${breaksAtPct}% against a straight course: wins ${shareOf(wins)} in ${wins.length}`;
  }
  yield `Heligoland, ready-made: ${summary([stagedContact(readyMade('heligoland'))], RUNS, resolveSteam)}`;
  for (const battleships of [4, 6]) {
    const raid = off('heligoland', times(battleships, 'majestic'), [], { aim: 'bombard' });
    yield `Heligoland, by ${battleships} Majestics: ${summary([raid], RUNS / 2, resolveSteam)}`;
  }

  const fleets = contactOf(times(12, 'braunschweig'), times(12, 'formidable'));
  const offShore = { x: 130, y: 330 };
  for (const side of fleets.sides) side.position = { x: side.position.x + 30, y: offShore.y };
  const ground = groundAt(offShore, { holderOf: () => 'red', year: 1905, defencesNm: 40 });
  yield `12 against 12, open water: ${summary([fleets], RUNS / 4, resolveSteam)}`;
  yield `12 against 12, with a coast in reach: ${summary([{ ...fleets, ground }], RUNS / 4, resolveSteam)}`;
}
