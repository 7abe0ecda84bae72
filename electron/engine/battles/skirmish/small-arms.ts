/** SKM-7, SKM-10: muskets, musketoons and grenade carbines fire any way, and only at figures. */
import { distance, roundPoint, type Point } from '../../plane.ts';
import { markOf } from '../../tables/edits.ts';
import type { Check } from '../../tables/table.ts';
import { handsOn, holderOf, isBoarded, isInPlay, isStanding, piecesOf } from './battle.ts';
import { figureAt, targetsOf, type Figure, type Piece } from './battle.ts';
import { onDeck, poseAt, roundedUp } from './deck.ts';
import { toHit } from './gunnery.ts';
import { cellIn } from './ordnance.ts';
import type { SmallShot, Track } from './parts.ts';
import { mayMeet, type Tracks } from './passages.ts';
import { cupFor, type Play, type Scene } from './play.ts';
import { isMaskedByLand } from './shore.ts';
import { STEPS } from './terms.ts';
import { rollOf, shotModifiers, wound } from './wounds.ts';

/** No firearm's table goes beyond this band. */
const LAST_BAND = 3;

export interface Aimed {
  deck: Piece;
  shot: Omit<SmallShot, 'roll' | 'hit' | 'wounds'>;
  /** All whom a hit will strike. */
  struck: Figure[];
}

interface Meeting {
  enemy: Piece;
  track: Track;
  step: number;
  offCm: number;
}

/** The enemy deck that comes nearest, and when. One on which friends are fighting is left alone. */
function nearestMeeting({ battle, tables }: Scene, deck: Piece, tracks: Tracks): Meeting | null {
  const its = tracks[deck.place];
  const mostCm = tables.gunnery.bandsCm[LAST_BAND] ?? 0;
  let nearest: Meeting | null = null;
  for (const enemy of targetsOf(battle, holderOf(deck))) {
    const track = tracks[enemy.place];
    if (!its || !track || !mayMeet(deck, its, enemy, track, mostCm)) continue;
    if (isBoarded(battle, enemy) || handsOn(battle, enemy).length === 0) continue;
    if (enemy.kind === 'ship' && enemy.sinksIn !== null) continue;
    for (let step = 0; step <= STEPS; step++) {
      const offCm = distance(poseAt(its, step).position, poseAt(track, step).position);
      if (offCm < (nearest?.offCm ?? Infinity)) nearest = { enemy, track, step, offCm };
    }
  }
  return nearest;
}

/** The marksmen take the nearest figures, one each. */
function aimFrom(scene: Scene, deck: Piece, tracks: Tracks): Aimed[] {
  const { battle, tables } = scene;
  const ready = handsOn(battle, deck).filter(
    (each) => each.task === 'small arms' && each.loading === 0,
  );
  const meeting = ready.length > 0 ? nearestMeeting(scene, deck, tracks) : null;
  const its = tracks[deck.place];
  if (!meeting || !its) return [];
  const { enemy, track, step } = meeting;
  const here = poseAt(its, step);
  const whereIs = (figure: Figure): Point => onDeck(poseAt(track, step), figure);
  const marks = handsOn(battle, enemy)
    .map((figure) => ({ figure, offCm: distance(here.position, whereIs(figure)) }))
    .sort((a, b) => a.offCm - b.offCm);
  return ready.flatMap((figure, at): Aimed[] => {
    const { arm } = figure;
    const mark = marks[at % marks.length]?.figure;
    if (arm === 'cutlass' || !mark) return [];
    const [from, to] = [roundPoint(onDeck(here, figure)), roundPoint(whereIs(mark))];
    const rangeCm = roundedUp(distance(from, to));
    const cell = rangeCm > battle.sightCm ? null : cellIn(tables, tables.arms[arm].cells, rangeCm);
    const isOverLand = deck.kind === 'site' || enemy.kind === 'site';
    if (!cell || (!isOverLand && isMaskedByLand(battle, from, to))) return [];
    const shot: Aimed['shot'] = {
      figure: figure.index,
      arm,
      ship: deck.place,
      target: enemy.place,
      mark: mark.index,
      step,
      from,
      to,
      rangeCm,
      chancePct: cell.pct,
      points: cell.points,
    };
    if (arm !== 'grenade carbine') return [{ deck, shot, struck: [mark] }];
    const radiusCm = tables.templates.burstCm;
    shot.template = { kind: 'burst', at: to, radiusCm };
    const struck = battle.figures.filter(
      (each) =>
        each === mark || (each.on === enemy.place && distance(whereIs(each), to) <= radiusCm),
    );
    return [{ deck, shot, struck }];
  });
}

export function aimSmallArms(scene: Scene, tracks: Tracks): Aimed[][] {
  return piecesOf(scene.battle)
    .filter(isInPlay)
    .map((deck) => aimFrom(scene, deck, tracks));
}

function checkFor({ battle, tables }: Scene, { shot }: Aimed): Check {
  const { figure, arm, mark, rangeCm, chancePct } = shot;
  const title = `${figureAt(battle, figure).name}’s ${arm} at ${figureAt(battle, mark).name}, ${rangeCm} cm`;
  return toHit(`arm ${figure}`, 'SKM-10', title + markOf(tables.arms[arm]), chancePct);
}

/** Each list is the fire of one deck. Those who did not fire go on loading. */
export function fireSmallArms(play: Play, volleys: Aimed[][]): void {
  const { battle, tables, record } = play;
  for (const figure of battle.figures) if (figure.loading > 0) figure.loading--;
  for (const volley of volleys) {
    const deck = volley[0]?.deck;
    if (!deck) continue;
    const cup = cupFor(play, deck, 'small arms', `Small arms, from ${deck.name}`);
    cup.askTogether(() => volley.map((aimed) => cup.throwFor(checkFor(play, aimed))));
    for (const aimed of volley) {
      const { shot, struck } = aimed;
      const hit = cup.passes(checkFor(play, aimed));
      const roll = rollOf(cup);
      const wounds = (hit ? struck.filter(isStanding) : []).map((each) =>
        wound(play, cup.part(shot.figure), each, shotModifiers(play, each, shot.points)),
      );
      figureAt(battle, shot.figure).loading = tables.arms[shot.arm].reloadTurns;
      record.smallArms.push({ roll, hit, wounds, ...shot });
    }
  }
  record.smallArms.sort((a, b) => a.step - b.step);
}
