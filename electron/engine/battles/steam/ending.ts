import { marked } from '../../dice/dice.ts';
import { checkThrow, type Claim } from '../../dice/throw.ts';
import type { Ending } from '../contact.ts';
import type { ReplayCheck } from '../replay.ts';
import { awaitsDusk, hasTorpedoes } from './admiral/flotilla.ts';
import { afloat, closestRangeYd, sideAt, totalDamage, type Battle } from './battle.ts';
import { hasSilenced, holdsOut, isBombarding } from './inshore/objective.ts';
import { shipsIn } from './orders.ts';
import type { Play } from './play.ts';
import { inTouch, isThick, seenBy } from './sight.ts';
import { BRACKETS, type SteamTables } from './tables.ts';

/** A commander is warned this many turns before a lull ends the battle. */
const WARNING_TURNS = 2;

function oneSideRuns({ sides }: Battle): boolean {
  return sides[0].withdrawing !== sides[1].withdrawing;
}

/** A side that means to fight has boats with torpedoes, and night is coming on. */
function flotillaWaits(battle: Battle, tables: SteamTables): boolean {
  return (
    battle.light !== 'dark' &&
    awaitsDusk({ battle, tables }) &&
    battle.divisions.some(
      (division) =>
        division.kind === 'flotilla' &&
        division.parent === null &&
        !sideAt(battle, division.side).withdrawing &&
        hasTorpedoes(shipsIn(battle, division)),
    )
  );
}

/** HND-2: counts the turns with little damage done and no closing, and those out of sight. */
export function noteProgress(battle: Battle, tables: SteamTables): void {
  const rangeYd = closestRangeYd(battle);
  const closed = rangeYd <= battle.lull.rangeYd - tables.ending.closingYd;
  const damage = totalDamage(battle);
  const told = damage >= battle.lull.damage + tables.ending.tellingDamage;
  const bombarding = isBombarding(battle, 0) || isBombarding(battle, 1);
  if (told || closed || bombarding || flotillaWaits(battle, tables))
    battle.lull = { turns: 0, rangeYd, damage };
  else if (rangeYd > battle.lastRangeYd - tables.ending.gainingYd) battle.lull.turns++;
  battle.lastRangeYd = rangeYd;
  if (inTouch(battle, tables)) battle.unseenTurns = 0;
  else if (battle.unseenTurns !== null) battle.unseenTurns++;
}

/** HND-2: by night or in thick weather, a pursuit that is not close aboard may lose its quarry. */
export function tryToSlipAway({ battle, dice, tables }: Play): ReplayCheck[] {
  const { ending } = tables;
  if (!isThick(battle, tables) || !oneSideRuns(battle) || battle.running.length > 0) return [];
  if (closestRangeYd(battle) <= battle.visibilityYd * ending.slipsBeyondShare) return [];
  const { name, rule, title, sides, from, to, yes, no } = ending.slipAway;
  const key = `${battle.key}/${battle.turn}/${name}`;
  const claim: Claim = { kind: 'steam', about: 'The pursuit', side: null, seenBy: null };
  dice.hand?.ask(claim, false, () => [checkThrow(key, ending.slipAway)]);
  const face = dice(key, sides);
  battle.slippedAway = from <= face && face <= to;
  const row = battle.slippedAway ? yes : no;
  return [{ title, roll: marked({ rule, sides, face }, dice, [key]), needs: { from, to }, row }];
}

function lullAllowed(battle: Battle, { ending, bracketYd }: SteamTables): number {
  return closestRangeYd(battle) > BRACKETS * bracketYd ? ending.outOfReachTurns : ending.idleTurns;
}

export function isLosingTouch(battle: Battle, tables: SteamTables): boolean {
  if ((battle.unseenTurns ?? 0) > 0) return true;
  const { turns } = battle.lull;
  return turns > 0 && turns >= lullAllowed(battle, tables) - WARNING_TURNS;
}

function endingAfloat(battle: Battle, tables: SteamTables): Ending | null {
  const { unseenTurns, huntingTurns, mostTurns } = tables.ending;
  if (battle.sides.some((_, side) => afloat(battle, side).length === 0 && !holdsOut(battle, side)))
    return 'destroyed';
  const parted = oneSideRuns(battle) ? 'escaped' : 'broken off';
  if (battle.turn >= mostTurns) return 'broken off';
  if (battle.running.length > 0) return null;
  const hunting = battle.divisions.some(({ steering }) => steering.attack);
  if (battle.slippedAway || (battle.unseenTurns ?? 0) >= (hunting ? huntingTurns : unseenTurns)) {
    const lightFailed = battle.visibilityYd < battle.opening.visibilityYd;
    return lightFailed ? 'darkness' : parted;
  }
  return battle.lull.turns > 0 && battle.lull.turns >= lullAllowed(battle, tables) ? parted : null;
}

/** HND-2: how the battle has ended, or null while it goes on. */
export function endingOf(battle: Battle, tables: SteamTables): Ending | null {
  const ending = endingAfloat(battle, tables);
  const side = [0, 1].find((each) => hasSilenced(battle, each) && afloat(battle, each).length > 0);
  if (side === undefined) return ending;
  return ending !== null || seenBy(battle, side, tables).length === 0 ? 'silenced' : null;
}
