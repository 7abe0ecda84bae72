import type { Directive } from '../../campaign/war/view.ts';
import { DAY, HOUR } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import type { Board } from './board.ts';
import { bombard } from './missions/bombard.ts';
import { breakOut } from './missions/break-out.ts';
import { holdStation } from './missions/hold-station.ts';
import { layMines } from './missions/lay-mines.ts';
import { sweepMines } from './missions/sweep-mines.ts';
import { deterrentTo, hoursOn, launch, type Scheme } from './scheme.ts';

const PLANNERS = {
  bombard,
  'break out': breakOut,
  'lay mines': layMines,
  'sweep mines': sweepMines,
};

/** So that the enemy cannot count on the day, one that is not pressing may be put off. */
const PRESSING_DAYS = 3.5;
const WAITING_CHANCE = 0.6;
const SPARE_MIN = 6 * HOUR;

function schemeFor(board: Board, cup: Cup, directive: Directive): Scheme | null {
  const { kind } = directive;
  if (kind === 'see through' || kind === 'take sail' || kind === 'take ships') return null;
  return kind === 'raid trade' || kind === 'show the flag'
    ? holdStation(kind, board, cup, directive)
    : PLANNERS[kind](board, cup, directive);
}

/** WAR-3: the government's objectives come first, the most pressing first of all. No force rests for them. */
export function answerGovernment(board: Board, cup: Cup): void {
  const { view, ledger } = board;
  for (const directive of view.war.directives.toSorted((a, b) => a.due - b.due)) {
    const { id, title: text, points, due } = directive;
    if (Object.values(ledger.duties).some(({ directiveId }) => directiveId === id)) continue;
    const own = cup.part(id);
    const mayWait = due - view.now > PRESSING_DAYS * DAY;
    if (mayWait && own.drawBetween('wait', 0, 1) < WAITING_CHANCE) continue;
    const scheme = schemeFor({ ...board, ledger: { ...ledger, resting: {} } }, own, directive);
    // The route allows for a little more time on station than is asked.
    const isInTime =
      scheme && view.now + hoursOn(board, scheme.parties[0]) * HOUR <= due + SPARE_MIN;
    if (!isInTime || deterrentTo(board, scheme)) continue;
    launch(board, scheme, { kind: 'directive', text, points, due }).directiveId = id;
  }
}
