import { describe, expect, it } from 'vitest';
import { facesOf } from '../dice/scripted.ts';
import { meet, MOVERS } from './meeting.ts';
import { factsOf, rollsOf } from './play.ts';

describe.each(MOVERS)('ENC-1, for $side under the $by', (mover) => {
  const ZONES = [
    { square: 'E6', dice: 1, highest: 3 },
    { square: 'H9', dice: 2, highest: 4 },
  ];

  it.each(ZONES)(
    'throws $dice d10 in $square, and meets on 1 to $highest',
    ({ square, dice, highest }) => {
      for (const face of facesOf(10)) {
        const played = meet({ encounter: face }, { ...mover, square });
        const thrown = { sides: 10, faces: [face], needs: { from: 1, to: highest }, secret: false };
        expect(rollsOf(played, 'ENC-1')).toMatchObject(Array(dice).fill(thrown));
        expect(factsOf(played, 'civilian-met')).toHaveLength(face <= highest ? dice : 0);
        expect(factsOf(played, 'nothing-met')).toHaveLength(face <= highest ? 0 : 1);
      }
    },
  );

  it.each([1, 10])('shows a %i to the moving side alone', (encounter) => {
    const withDice = meet({ encounter }, mover).events.filter(({ rolls }) =>
      rolls.some(({ rule }) => rule !== 'CLK-2'),
    );
    expect(withDice.map(({ knownTo }) => knownTo)).toEqual([[mover.side]]);
  });
});
