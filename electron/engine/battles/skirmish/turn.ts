/** SKM-10: a turn runs orders, move and fire, melee, end. Both sides act together in each. */
import type { Dice } from '../../dice/dice.ts';
import type { ReplayTurn } from '../replay.ts';
import { board, cutFree } from './boarding.ts';
import { launchBoats, recoverBoats } from './boats.ts';
import { command } from './captain/captain.ts';
import { endingOf, forceOf, meanRangeCm, noteLull } from './ending.ts';
import { fireGuns, layGuns, loadGuns } from './gunnery.ts';
import { makeMove, planMove, refloat } from './moving.ts';
import { assessBattery, testNerve } from './nerve.ts';
import { dropLapsedOrders } from './orders.ts';
import type { Occurrence } from './parts.ts';
import type { Tracks } from './passages.ts';
import { tell, type Play, type Scene } from './play.ts';
import { postAll } from './posts.ts';
import { isGivenUp, notePrizesOut, retake } from './prizes.ts';
import { emptyRecord, turnOf } from './record.ts';
import { founder, swim } from './sinking.ts';
import { aimSmallArms, fireSmallArms } from './small-arms.ts';
import { rollWeather } from './weather.ts';

/** After these, some figures are on a deck where they have no post. */
const SHIFTING: Occurrence['kind'][] = [
  'abandoned',
  'picked-up',
  'hoisted-in',
  'repulsed',
  'lost',
  'retaken',
];

function giveOrders(play: Play): void {
  const { battle, tables, incidents } = play;
  for (const side of [0, 1]) command({ battle, tables, side });
  for (const [place, side] of battle.sides.entries()) {
    if (side.breakOff && !side.withdrawing) {
      incidents.push({ kind: 'turned-away', side: place, beaten: side.aim !== 'escape' });
    }
    side.withdrawing = side.breakOff;
  }
  battle.turn++;
  for (const boat of [...launchBoats(play, 0), ...launchBoats(play, 1)]) {
    tell(play, { kind: 'launched', ship: boat.place });
  }
  postAll(play);
}

function moveAndFire(play: Play): Tracks {
  const tracks = planMove(play);
  const guns = layGuns(play, tracks);
  const smallArms = aimSmallArms(play, tracks);
  makeMove(play, tracks);
  play.phase = 'fire';
  fireGuns(play, guns);
  fireSmallArms(play, smallArms);
  return tracks;
}

function end(play: Play): void {
  const { battle } = play;
  play.phase = 'end';
  loadGuns(play);
  swim(play);
  founder(play);
  recoverBoats(play);
  refloat(play);
  testNerve(play);
  cutFree(play);
  for (const site of battle.sites) assessBattery(play, site);
  notePrizesOut(play);
  dropLapsedOrders(battle);
  const { shots, smallArms, events } = play.record;
  if (events.some(({ kind }) => SHIFTING.includes(kind))) postAll(play);
  // Surprise lasts until a shot is fired or a deck is boarded.
  if (shots.length + smallArms.length > 0 || events.some(({ kind }) => kind === 'boarded')) {
    for (const side of battle.sides) side.surprised = false;
  }
}

/** A side that ends the turn with nothing afloat is not said to be making off. */
function forgetFlight(play: Play): void {
  const { battle } = play;
  const isLeft = (side: number): boolean => forceOf(battle, side).length > 0;
  play.incidents = play.incidents.filter(
    (each) => each.kind !== 'turned-away' || isLeft(each.side),
  );
  for (const [place, side] of battle.sides.entries()) side.withdrawing &&= isLeft(place);
}

function finish(play: Play): void {
  for (const ship of play.battle.ships.filter((each) => isGivenUp(play, each))) retake(play, ship);
}

/** Plays one turn on the battle, in place. */
export function playTurn({ battle, tables }: Scene, dice: Dice): ReplayTurn {
  const record = emptyRecord(battle);
  const play: Play = { battle, tables, dice, phase: 'move', incidents: [], record };
  const beforeCm = meanRangeCm(battle);
  giveOrders(play);
  const tracks = moveAndFire(play);
  play.phase = 'melee';
  board(play);
  end(play);
  forgetFlight(play);
  noteLull(play, beforeCm);
  battle.ended = endingOf(play);
  if (battle.ended === null) rollWeather(play);
  else finish(play);
  return turnOf(play, tracks);
}
