/** The fire that is worth telling. All that one ship fires at another in a turn is one broadside. */
import { sum } from '../../../plane.ts';
import type { Broadside } from '../../sailing/deeds.ts';
import type { Fired } from '../parts.ts';
import { YARDS_PER_CM } from '../terms.ts';
import type { Notebook } from './notebook.ts';
import { credit, isFelled, noteWound } from './people.ts';

/** Of the points of the section that it struck. */
const HEAVY_SHARE = 0.4;
const LEAST_SWEPT = 2;
const CLOSE_CM = 25;

/** Those that hit come first. */
type Volley = [Fired, ...Fired[]];

function volleysIn({ record }: Notebook): Volley[] {
  const volleys = new Map<string, Volley>();
  for (const shot of record.shots) {
    const key = `${shot.ship} ${shot.target}`;
    const earlier = volleys.get(key);
    if (!earlier) volleys.set(key, [shot]);
    else if (shot.hit && !earlier[0].hit) earlier.unshift(shot);
    else earlier.push(shot);
  }
  return [...volleys.values()];
}

function felledBy(volley: Volley): number {
  return volley.flatMap(({ swept }) => swept.filter(({ wound }) => isFelled(wound))).length;
}

function shareOf({ head }: Notebook, volley: Volley): number {
  const points = head.ships[volley[0].target]?.under?.skirmish?.points ?? Infinity;
  const shares = volley.map(({ hit, points: done, section }) => {
    if (!hit) return 0;
    if (typeof points === 'number') return done / points;
    return section === 'hull' ? 0 : done / points[section];
  });
  return sum(shares);
}

function broadsideOf(book: Notebook, volley: Volley): Broadside {
  const [{ target, rangeCm, aim, rake, shot, hit }] = volley;
  const isHeavy = shareOf(book, volley) >= HEAVY_SHARE || felledBy(volley) >= LEAST_SWEPT;
  const some = hit || felledBy(volley) > 0 ? 'some' : 'none';
  return {
    target: book.actor(target),
    rangeYd: Math.round(rangeCm * YARDS_PER_CM),
    aim,
    rake,
    effect: isHeavy ? 'heavy' : some,
    ...(shot !== 'round' && { shot }),
  };
}

function isAnswered([{ ship, target }]: Volley, volleys: readonly Volley[]): boolean {
  return volleys.some(
    ([reply, second]) => reply.ship === target && reply.target === ship && second && !reply.rake,
  );
}

function noteVolley(book: Notebook, volley: Volley, all: readonly Volley[]): void {
  const [{ ship, target, rangeCm }] = volley;
  if (book.isBoat(target)) {
    if (book.admits(`fired at boats ${ship}`, 1)) book.note(ship, { kind: 'fired on boats' });
    return;
  }
  const fire = broadsideOf(book, volley);
  if (book.note(ship, { kind: 'opened fire', ...fire })) return;
  // The others of her side are told of when they first hit.
  const isFresh =
    book.timesNoted('opened fire', ship) === 0 && fire.effect === 'some' && !fire.rake;
  if (isFresh && book.admits(`hit ${ship}`, 1) && book.note(ship, { kind: 'engaged', ...fire }))
    return;
  if (fire.effect !== 'none') book.admits(`hit ${ship}`, 1);
  const isShip = (place: number): boolean => !book.head.ships[place]?.shore;
  const isClose = rangeCm <= CLOSE_CM && volley.length > 1 && !fire.rake;
  if (felledBy(volley) >= LEAST_SWEPT) book.note(ship, { kind: 'swept', ...fire });
  else if (fire.rake && fire.effect !== 'none') book.note(ship, { kind: 'raked', ...fire });
  else if (fire.effect === 'heavy' && isShip(target)) {
    book.note(ship, { kind: 'broadside', ...fire });
  } else if (isClose && isAnswered(volley, all) && book.admits('close action', 1)) {
    book.note(ship, { kind: 'close action', other: fire.target, rangeYd: fire.rangeYd });
  }
}

function noteHarm(book: Notebook, { ship, gun, target, hit, effects, swept }: Fired): void {
  const crew = book.record.figures.flatMap((each, figure) =>
    each.on === ship && each.gun === gun ? [figure] : [],
  );
  const layer = crew.find((figure) => book.figures[figure]?.role === 'gunner') ?? crew[0];
  if (hit && layer !== undefined) credit(book, layer, 'gun');
  for (const { wound } of swept) noteWound(book, wound, { to: 'case', by: ship });
  for (const effect of effects) {
    if (effect.result === 'crew') noteWound(book, effect.wound, { to: 'shot', by: ship });
    if (effect.result !== 'gun' || effect.gun === null || book.isBoat(target)) continue;
    book.note(target, { kind: 'gun lost', by: book.isBoat(ship) ? null : book.actor(ship) });
  }
}

/** A boat's gun, and the fire of a prize, are told only by the harm that they do. */
export function noteGunfire(book: Notebook): void {
  const volleys = volleysIn(book).filter(([{ ship }]) => !book.isBoat(ship) && !book.isPrize(ship));
  for (const volley of volleys) noteVolley(book, volley, volleys);
  for (const shot of book.record.shots) noteHarm(book, shot);
}
