import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../electron/diary/entries.ts';
import { subjectOf } from '../../electron/diary/subject.ts';
import { account, fact, force, scene } from './facts.ts';
import { BOTH, event, scenario } from './logs.ts';

describe('what an entry can be found by', () => {
  test('a meeting, by its force, its square and its ships', () => {
    const [entry] = entriesOf([event(0, fact('civilian-met'))], scenario);
    const subject = subjectOf(entry!, scenario);
    expect(subject).toMatchObject({
      topic: 'trade',
      forces: [force.name],
      squares: [scene.square],
    });
    expect(subject.ships).toContain('Kronborg');
  });

  test('an old entry, by what its prose names', () => {
    const [entry] = entriesOf([event(0, fact('arrived'))], scenario);
    const { about, ...old } = entry!;
    expect(about).toBeDefined();
    expect(subjectOf(old, scenario)).toEqual(subjectOf(entry!, scenario));
  });

  test('a battle, by the reader’s own forces alone', () => {
    const entries = entriesOf([event(0, fact('battle-fought'), { knownTo: BOTH })], scenario);
    for (const entry of entries) {
      const own = account.sides.find(({ side }) => side === entry.side)!;
      expect(subjectOf(entry, scenario).forces).toEqual(own.forces.map(({ name }) => name));
    }
  });
});
