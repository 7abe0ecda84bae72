import type { ForceView } from '../../campaign/view.ts';
import { round } from '../../plane.ts';
import { actsOn } from './alarm.ts';
import { isStrongerNavy, leastOddsOf, type Board } from './board.ts';
import { armOf, hasBattleships, isCapital, totalStrength, withSteamUp } from './forces.ts';
import { armsAgainst, sentAfter, type Intruder } from './intruder.ts';
import { dispatch, partyOf, passageOf, routeOf } from './scheme.ts';
import { beyond } from './waters.ts';
import { hisWayOn, searchFor, searchOf, waysFor, type Way } from './ways.ts';

/** Forces from several ports meet this far along his way home: out of his sight, and behind him. */
const MEETING_NM = 55;
/** So that one ship more in the next report does not turn them all back. */
const MARGIN = 1.2;

function searchers(board: Board, intruder: Intruder): ForceView[] {
  // Coast defence ships have not the speed for a fleet's search, nor boats the coal.
  const arms = armsAgainst(board, intruder).filter(
    (arm, _, all) => all.length === 1 || arm === 'battle' || arm === 'cruisers',
  );
  return withSteamUp(board, ...arms);
}

/** The soonest, until they are enough. Against battleships, battleships are taken first. */
function muster(board: Board, forces: readonly ForceView[], intruder: Intruder): Way[] {
  const { ships, strength, isInshore, stay } = intruder;
  const ways = waysFor(board, forces, intruder, searchFor);
  if (!ships) {
    const lookers = ways.length === 0 && isInshore && stay ? withSteamUp(board, 'battle') : [];
    return [...ways, ...waysFor(board, lookers, intruder, searchFor)].slice(0, 1);
  }
  const isFirst = ({ passage }: Way): number =>
    Number((armOf(passage.leader) === 'battle') === ships.some(isCapital));
  const wanted = strength * board.tables.sally.wantedOdds * leastOddsOf(board);
  const taken: Way[] = [];
  for (const way of ways.toSorted((a, b) => isFirst(b) - isFirst(a))) {
    if (totalStrength(taken.map(({ passage }) => passage.leader)) < wanted) taken.push(way);
  }
  return taken;
}

/**
 * Ships are brought from far away, and meet, to search for a force that may stay off the coast.
 * Says whether enough are out after him, now or from before.
 */
export function challenge(board: Board, intruder: Intruder): boolean {
  const { report, ships, strength, stay } = intruder;
  // The weaker navy cannot make good a defeat.
  const margin = isStrongerNavy(board) ? MARGIN : board.tables.sally.wantedOdds;
  const isEnough = (forces: ForceView[]): boolean =>
    forces.length > 0 &&
    (!ships?.some(isCapital) || forces.some(hasBattleships)) &&
    (!ships || totalStrength(forces) >= strength * leastOddsOf(board) * margin);
  if (isEnough(sentAfter(board, intruder, 'challenge'))) return true;

  const available = searchers(board, intruder);
  if (ships && !isEnough(available)) return false;
  const ways = muster(board, available, intruder);
  const [leader, ...others] = ways
    .map(({ passage }) => passage.leader)
    .sort((a, b) => b.strength - a.strength);
  if (!leader) return false;
  const speedKn = Math.min(...ways.map(({ passage }) => passage.speedKn));
  const passage = passageOf(board, [leader, ...others], searchOf(board, report.position), speedKn);
  const forces = [leader, ...(passage?.consorts ?? [])];
  if (!passage || !isEnough(forces)) return false;

  if (!ships && !stay && !actsOn(board, report, forces)) return false;

  const command = { kind: 'sweep', ...routeOf(passage) } as const;
  const [meetAt] = beyond(hisWayOn(board, report.position)?.track ?? [], MEETING_NM);
  // Scouts are sent to tell what they find, and a fleet to come on him unawares.
  const manner = { searchLine: true, silent: forces.some(hasBattleships) };
  const party = { ...partyOf('challenge', passage, command, manner), ...(meetAt && { meetAt }) };
  const hours = round(Math.max(...ways.map((way) => way.hours)));
  const odds = ships && round(totalStrength(forces) / strength, 2);
  const reason = {
    kind: 'sallying',
    report,
    hours,
    odds,
    base: null,
    ...(stay && { stay }),
  } as const;
  dispatch(board, party, report.position, reason).heard = report.at;
  return true;
}
