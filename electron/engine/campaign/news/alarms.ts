import { HOUR } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import { round, type Point } from '../../plane.ts';
import { countsOf, shipsWith } from '../force.ts';
import { astrayFrom, newsAt, receiveReport } from '../reports.ts';
import { enemyOf, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';

/** WAR-1: a port that is fired on telegraphs at once what is firing. */
export function reportPortUnderFire(umpire: Umpire, attacker: Force, port: string): void {
  const { state, house, scenario } = umpire;
  const { name } = portOf(umpire, port);
  receiveReport(umpire, enemyOf(scenario, attacker.side).id, {
    ...newsAt(umpire, 'port under fire', name, attacker.position, house.news.underFireErrorNm),
    ships: countsOf(umpire, shipsWith(state, attacker)),
    cause: { of: attacker.id },
  });
}

/** WAR-1: a ship that is taken or sunk is missed when she fails to arrive, somewhere on her way. */
export function reportOverdue(
  umpire: Umpire,
  cup: Cup,
  raider: Force,
  vessel: { title: string; destination: string; passageHours: number },
): void {
  const { state, house, scenario } = umpire;
  const { graceHours, errorNm } = house.news.overdue;
  const guessed = astrayFrom(umpire, cup.part('overdue'), raider.position, errorNm);
  state.stories.push({
    side: enemyOf(scenario, raider.side).id,
    arrives: state.now + round((vessel.passageHours + graceHours) * HOUR),
    haven: vessel.destination,
    report: {
      ...newsAt(umpire, 'overdue', vessel.title, guessed, errorNm),
      cause: { of: raider.id },
    },
  });
}

/** WAR-1, WAR-6: `victim` is a warship's name, or a title such as "British collier". */
export function reportMineStruck(
  umpire: Umpire,
  side: string,
  victim: string,
  position: Point,
): void {
  const news = newsAt(umpire, 'mine', victim, position, umpire.house.news.mineErrorNm);
  receiveReport(umpire, side, { ...news, cause: { of: null } });
}
