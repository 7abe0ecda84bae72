import type { Roll } from '../../../dice/roll.ts';
import { distance } from '../../../plane.ts';
import type { Incident } from '../../incidents.ts';
import { afloat, enemyOf, type Warship } from '../battle.ts';
import { rollFloodingOccurrence } from '../flooding.ts';
import type { Track } from '../movement.ts';
import { cupFor, noteUnscathed, type Play } from '../play.ts';
import type { Field, Inshore } from './inshore.ts';
import {
  attackValueOf,
  explodesAtTouch,
  isDueToRoll,
  isFollowing,
  mineModifiers,
  minesThrow,
  placeSpottedMine,
  rollForMines,
  touches,
  type MarkedMine,
} from './mines.ts';
import { hasMoved, pointsOf } from './shoal-water.ts';

/** NSH-10: it counts as a torpedo hit, at a random location. */
function strike(
  ship: Warship,
  mine: MarkedMine,
  rolls: Roll[],
  { mines }: Inshore,
  play: Play,
): void {
  mine.live = false;
  play.incidents.push({ kind: 'mined', ship: ship.place, rolls });
  const holing = {
    attack: attackValueOf(mine.year, play.tables.nearshore),
    modifiers: [],
    rule: 'NSH-10',
  };
  rollFloodingOccurrence(ship, holing, cupFor(play, ship, `mined/${mines.indexOf(mine)}`), play);
}

/** NSH-11. */
function brushMarkedMines(track: Track, inshore: Inshore, play: Play): void {
  const { ship } = track;
  for (const [marked, mine] of inshore.mines.entries()) {
    if (!touches(pointsOf(track), mine, play.tables.nearshore)) continue;
    const cup = cupFor(play, ship, `marked/${marked}`);
    if (explodesAtTouch(cup, play.tables.nearshore)) strike(ship, mine, cup.take(), inshore, play);
    else noteUnscathed(play, ship, cup.take());
  }
}

export function isInField(position: Warship['position'], { centre, radiusYd }: Field): boolean {
  return distance(position, centre) <= radiusYd;
}

/** NSH-9. A roll that would betray an unknown field is returned, to be kept from her side. */
function meetMines(ship: Warship, known: MarkedMine[], inshore: Inshore, play: Play): Incident[] {
  const { battle, dice, incidents } = play;
  const field = inshore.minefields.find(
    (each) => each.side === enemyOf(ship.side) && isInField(ship.position, each),
  );
  if (!field) return [];
  const seeing = { night: battle.light === 'dark', searchlight: ship.searchlightDeg !== null };
  const modifiers = mineModifiers(ship, seeing, known, play.tables.nearshore);
  const following = isFollowing(ship, afloat(battle, ship.side), play.tables.nearshore);
  const cup = cupFor(play, ship, 'minefield');
  cup.askTogether(() => [minesThrow(modifiers, cup.key, play.tables.nearshore)], {
    secret: !field.known && !field.found,
  });
  const { finding, roll } = rollForMines(
    { following, modifiers },
    dice,
    cup.key,
    play.tables.nearshore,
  );
  if (finding === 'nothing' || finding === 'false alarm') {
    const kind = finding === 'nothing' ? 'unscathed' : 'false-alarm';
    if (!field.known && !field.found) {
      return [{ kind, ship: ship.place, rolls: [{ ...roll, secret: true }] }];
    }
    if (kind === 'unscathed') noteUnscathed(play, ship, [roll]);
    else incidents.push({ kind, ship: ship.place, rolls: [roll] });
    return [];
  }
  const position =
    finding === 'hit' ? ship.position : placeSpottedMine(ship, cup, play.tables.nearshore);
  const mine = { position, side: field.side, year: field.year, live: true };
  inshore.mines.push(mine);
  field.found = true;
  if (finding === 'hit') strike(ship, mine, [roll], inshore, play);
  else incidents.push({ kind: 'mine-spotted', ship: ship.place, rolls: [roll, ...cup.take()] });
  return [];
}

/** NSH-9 to NSH-11, at the end of the move. It returns the secret incidents, which change nothing. */
export function riskMines(tracks: Track[], inshore: Inshore, play: Play): Incident[] {
  const moved = tracks.filter(hasMoved);
  const known = [...inshore.mines];
  for (const track of moved) brushMarkedMines(track, inshore, play);
  return moved.flatMap(({ ship }) =>
    isDueToRoll(++ship.pilotage.turnsMoved, play.tables.nearshore)
      ? meetMines(ship, known, inshore, play)
      : [],
  );
}
