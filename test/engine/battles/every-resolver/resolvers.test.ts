/** HND-1, HND-2: what every resolver must do. For a longer hunt, set `DOGGER_FUZZ_BATTLES=2000`. */
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { RULE_SETS } from '../../../../electron/api/rules.ts';
import { FATES, isLost, type Contact } from '../../../../electron/engine/battles/contact.ts';
import { controlsOf } from '../../../../electron/engine/battles/panel.ts';
import { RULES_IDS, type RulesId } from '../../../../electron/engine/battles/replay.ts';
import { fightOut, type Fought } from '../../../../electron/engine/battles/resolver.ts';
import { RESOLVERS } from '../../../../electron/engine/battles/resolvers.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import type { Condition } from '../../../../electron/engine/ships/ship.ts';
import { fight, inMemory, restarting, typing, type Bout } from './bout.ts';
import { BRICK_CONTACTS } from './brick.ts';
import { FRIGATE_CONTACTS } from './frigate.ts';
import { SKIRMISH_CONTACTS } from './skirmish.ts';
import { STEAM_CONTACTS } from './steam.ts';

/** A new resolver joins the suite by saying what contacts it can be handed. */
const CONTACTS: Record<RulesId, fc.Arbitrary<Contact>> = {
  steam: STEAM_CONTACTS,
  brick: BRICK_CONTACTS,
  frigate: FRIGATE_CONTACTS,
  skirmish: SKIRMISH_CONTACTS,
};

const BATTLES = Number(process.env.DOGGER_FUZZ_BATTLES ?? 40);
/** Typing runs each turn once for every die in it, so fewer battles are fought that way. */
const TYPED_SHARE = 0.25;
const LARGEST_DIE = 100;
const RULE_IDS = RULE_SETS.flatMap(({ rules }) => rules.map(({ id }) => id));

const dice = keyedDice('secret-seed');

interface Thrown {
  key: string;
  sides: number;
  face: number;
}

function figuresOf(condition: Condition): number[] {
  return Object.entries({ mastsLost: 0, rudderLost: false, ...condition })
    .toSorted(([a], [b]) => a.localeCompare(b))
    .flatMap(([, figure]) => [figure].flat().map(Number));
}

/** Every die that a replay shows, wherever in it the roll is. */
function diceShownIn(part: unknown): { rule: string; die: string }[] {
  if (typeof part !== 'object' || part === null) return [];
  const { rule, sides, face, faces = [face] } = part as Record<string, never>;
  if (rule === undefined) return Object.values(part).flatMap(diceShownIn);
  return faces.map((shown) => ({ rule, die: `${shown} on a d${sides}` }));
}

describe.each(RULES_IDS)('every %s battle', (rules) => {
  const resolver = RESOLVERS[rules];
  let battles: (Fought & { bout: Bout; thrown: Thrown[] })[] = [];

  beforeAll(() => {
    const anyBout = fc.record({
      contact: CONTACTS[rules],
      player: fc.constantFrom(null, 0, 1),
      whim: fc.nat(),
    });
    battles = fc.sample(anyBout, { seed: 1905, numRuns: BATTLES, unbiased: true }).map((bout) => {
      const thrown: Thrown[] = [];
      const host = inMemory((key, sides) => {
        thrown.push({ key, sides, face: dice(key, sides) });
        return dice(key, sides);
      });
      return { bout, thrown, ...fight(resolver, structuredClone(bout), host) };
    });
  });

  it('ends, in the time that its turns took', () => {
    for (const { outcome, replay } of battles) {
      expect(outcome.ending).toBe(replay.ending);
      expect(outcome.durationMin).toBe((replay.turns.length - 1) * replay.turnMin);
    }
    expect(new Set(battles.map(({ outcome }) => outcome.ending)).size).toBeGreaterThan(2);
  });

  it('accounts for every ship, battery and soft target, in the order given', () => {
    const idsOf = (all: { id: string }[]): string[] => all.map(({ id }) => id);
    for (const { bout, outcome, replay } of battles) {
      const { sides, ground } = bout.contact;
      const ashore = [...(ground?.batteries ?? []), ...(ground?.softTargets ?? [])];
      expect(outcome.sides.map(({ side, ships }) => [side, idsOf(ships)])).toEqual(
        sides.map(({ side, ships }) => [side, idsOf(ships)]),
      );
      expect(idsOf(outcome.shore)).toEqual(idsOf(ashore));
      const terms = bout.contact.under?.frigate?.inshore?.sides ?? [];
      const mobile = terms.flatMap(({ battery }) => battery ?? []);
      expect(replay.ships.map(({ name }) => name)).toEqual(
        [...sides.flatMap(({ ships }) => ships), ...ashore, ...mobile].map(({ name }) => name),
      );
    }
  });

  it('loses just the ships that its replay sinks or strikes, and does not retake', () => {
    let losses = 0;
    for (const { outcome, replay } of battles) {
      const gone = new Set<number>();
      for (const { incidents, under } of replay.turns) {
        for (const each of incidents) {
          if (each.kind === 'sunk' || each.kind === 'struck') gone.add(each.ship);
        }
        for (const each of (under?.frigate ?? under?.skirmish)?.events ?? []) {
          if (each.kind === 'retaken') gone.delete(each.ship);
          if (each.kind === 'lost' && under?.skirmish) gone.add(each.ship);
        }
      }
      const ships = outcome.sides.flatMap((side) => side.ships);
      const lost = [...ships.keys()].filter((place) => isLost(ships[place]!.fate));
      expect(new Set(lost)).toEqual(gone);
      losses += lost.length;
    }
    expect(losses).toBeGreaterThan(0);
  });

  it('heals nothing, and takes no more than a ship has', () => {
    for (const { bout, outcome } of battles) {
      const results = outcome.sides.flatMap(({ ships }) => ships);
      for (const [place, ship] of bout.contact.sides.flatMap(({ ships }) => ships).entries()) {
        const { condition, fate, survivors } = results[place]!;
        const before = figuresOf(ship.condition);
        expect(figuresOf(condition)).toHaveLength(before.length);
        expect(figuresOf(condition).filter((figure, at) => figure < before[at]!)).toEqual([]);
        const { batteries, complement } = ship.shipClass;
        expect(batteries.filter(({ count }, at) => condition.gunsLost[at]! > count)).toEqual([]);
        expect(condition.casualties + survivors).toBeLessThanOrEqual(complement);
        expect(Math.max(condition.hullDamage, condition.engineDamage)).toBeLessThanOrEqual(1);
        expect(FATES).toContain(fate);
        expect(isLost(fate) || (condition.hullDamage < 1 && survivors === 0)).toBe(true);
      }
    }
  });

  it('survives a restart at any prompt, and leaves its contact as it was', () => {
    for (const { bout, outcome, replay } of battles) {
      const before = JSON.stringify(bout.contact);
      const again = fight(resolver, bout, restarting(dice));
      expect(JSON.stringify(again)).toBe(JSON.stringify({ outcome, replay }));
      expect(JSON.stringify(bout.contact)).toBe(before);
    }
  });

  it('is the same battle with typed dice as with rolled ones', () => {
    const typed = battles.slice(0, BATTLES * TYPED_SHARE);
    for (const { bout, outcome, replay } of typed) {
      const again = fight(resolver, bout, typing(dice));
      expect(JSON.stringify(again)).toBe(JSON.stringify({ outcome, replay }));
    }
    expect(typed.flatMap(({ thrown }) => thrown).length).toBeGreaterThan(100);
  });

  it('is the same battle watched, with its panels open, as taken at once', () => {
    for (const { bout } of battles.filter(({ bout }) => bout.player === null)) {
      const { battle } = resolver.open(bout.contact);
      resolver.handOver(battle, 0, 'captains');
      const { turns } = fightOut(resolver, bout.contact, dice).replay;
      for (const turn of turns.slice(1)) {
        for (const side of [0, 1]) {
          const ids = controlsOf(resolver.panel(battle, side)).map(({ id }) => id);
          expect(new Set(ids).size).toBe(ids.length);
        }
        expect(JSON.stringify(resolver.play(battle, dice))).toBe(JSON.stringify(turn));
        resolver.news(battle, turn, 0);
      }
    }
  });

  it('throws real dice, each once, and shows them all with a rule that is in the book', () => {
    for (const { thrown, replay } of battles) {
      const shown = diceShownIn(replay);
      expect(new Set(thrown.map(({ key }) => key)).size).toBe(thrown.length);
      expect(thrown.filter(({ sides }) => sides > LARGEST_DIE)).toEqual([]);
      expect(shown.map(({ die }) => die).toSorted()).toEqual(
        thrown.map(({ face, sides }) => `${face} on a d${sides}`).toSorted(),
      );
      expect(shown.filter(({ rule }) => !RULE_IDS.includes(rule))).toEqual([]);
    }
  });

  it('leaves plain JSON, and no ID or key in its replay', () => {
    for (const { outcome, replay } of battles) {
      expect(JSON.parse(JSON.stringify({ outcome, replay }))).toEqual({ outcome, replay });
      expect(JSON.stringify(replay)).not.toContain('secret-');
    }
  });
});
