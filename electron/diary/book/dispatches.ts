import { highlightsIn } from '../../engine/battles/chronicle.ts';
import { begunOf, placeIn, type OpenBattle } from '../../engine/campaign/open-battle.ts';
import type { Dispatch, Spot } from '../../engine/campaign/writing.ts';
import { portInWords } from '../names.ts';
import { timeOfDay } from '../numbers.ts';
import { sentences } from '../prose.ts';
import { courseSoFar } from '../tellers/battle-course.ts';
import { highlightsSeenBy } from '../tellers/battle-sight.ts';
import { courseSoFarUnderSail } from '../tellers/sail/report.ts';
import { deedsSeenBy } from '../tellers/sail/sight.ts';
import { spotAfter } from './spots.ts';

function dispatchOf(
  open: OpenBattle,
  side: string,
  told: readonly Dispatch[],
  spot: Spot,
  isOpenTable: boolean,
): Dispatch[] {
  const screen = begunOf(open);
  const earlier = told.filter(({ battleId }) => battleId === open.id);
  // The replay's first turn is only the opening position.
  const toldTurns = Math.max(1, ...earlier.map(({ battleTurns }) => battleTurns));
  if (!screen || screen.chronicle.turns <= toldTurns) return [];

  const { head, chronicle } = screen;
  const minutesIn = (turns: number): number => (turns - 1) * head.turnMin;
  const time = timeOfDay(head.began + minutesIn(chronicle.turns));
  const place = placeIn(open.contact, side);
  const enemies = head.ships
    .map((each, at) => ({ ...each, madeOut: chronicle.lookouts?.madeOut[at] }))
    .filter((each) => each.side !== place);
  const seen = highlightsSeenBy(highlightsIn(chronicle, []), side, enemies);
  const isUnderSail = seen.some(({ kind }) => kind === 'under sail');
  const course = (isUnderSail ? courseSoFarUnderSail : courseSoFar)(
    head,
    isOpenTable ? seen : deedsSeenBy(seen, side),
    minutesIn(toldTurns),
    side,
  );
  const [first, second] = open.parties;
  const [own, enemy] = place === 0 ? [first, second] : [second, first];
  return [
    {
      ...spot,
      side,
      battleId: open.id,
      battleTurns: chronicle.turns,
      title: `Action ${portInWords(open.scene.whereabouts)}`,
      adjectives: { own: own.adjective, enemy: enemy.adjective },
      prose: sentences(course, `At ${time} the action was still undecided.`),
    },
  ];
}

/**
 * One for each battle that has had turns since it was last told of. They begin at `spot`.
 * In the battle room, which is an open table, they may name the enemy's men.
 */
export function dispatchesDue(
  openBattles: readonly OpenBattle[],
  side: string,
  told: readonly Dispatch[],
  spot: Spot,
  isOpenTable = false,
): Dispatch[] {
  let next = spot;
  return openBattles.flatMap((open) => {
    const due = dispatchOf(open, side, told, next, isOpenTable);
    next = spotAfter(next);
    return due;
  });
}
