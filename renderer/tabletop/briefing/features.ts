import type { Briefing, GroundScale, Point, Spot } from '../../../electron/api/types.ts';
import { hazardReachesYd } from '../../battle/steam/hazards.ts';
import { capital } from '../../words.ts';
import { isShown, type Layout } from './layout.ts';
import { onTape } from './measures.ts';

/** Something in the water that the player must lay out. */
export interface Feature {
  /** Marks it on the diagram. */
  letter: string;
  kind: 'hazard' | 'channel' | 'minefield' | 'mine';
  name: string;
  at: Point;
  radiusYd: number;
  detail: string;
}

type Unlettered = Omit<Feature, 'letter'>;

const ALPHABET = 'abcdefghjkmnpqrstuvwxyz';

function letterFor(index: number): string {
  const letter = ALPHABET.charAt(index % ALPHABET.length);
  return letter.repeat(1 + Math.floor(index / ALPHABET.length));
}

function pointOf([x, y]: Spot): Point {
  return { x, y };
}

/** Every minefield is listed, and whatever else reaches into the diagram. */
export function featuresOf(briefing: Briefing, layout: Layout, scale: GroundScale): Feature[] {
  const { ground, mines, sides } = briefing;
  const [nearYd, farYd] = hazardReachesYd(briefing);
  const hazards = (ground?.hazards ?? []).map(({ kind, name, at }): Unlettered => ({
    kind: 'hazard',
    name,
    at: pointOf(at),
    radiusYd: farYd,
    detail: `${capital(kind)}. Near within ${onTape(nearYd, scale)}; reaches ${onTape(farYd, scale)}`,
  }));
  const channels = (ground?.channels ?? []).flatMap(({ name, track, widthYd }): Unlettered[] => {
    const buoys = track.map(pointOf).filter((point) => isShown(layout, point));
    const detail = `A buoy on the middle of the channel, which is ${onTape(widthYd, scale)} wide`;
    return buoys.map((at) => ({ kind: 'channel', name, at, radiusYd: 0, detail }));
  });
  const minefields = (ground?.minefields ?? []).map(({ side, at, radiusYd, known }): Unlettered => {
    const own = sides.find(({ place }) => place === side)?.own ?? false;
    return {
      kind: 'minefield',
      name: own ? 'Your minefield' : 'Enemy minefield',
      at: pointOf(at),
      radiusYd,
      detail: `Radius ${onTape(radiusYd, scale)}${known ? '' : '. The enemy does not know of it'}`,
    };
  });
  const marked = mines.map(({ at, live }): Unlettered => ({
    kind: 'mine',
    name: 'Mine',
    at: pointOf(at),
    radiusYd: 0,
    detail: live ? 'Spotted, and live' : 'Exploded',
  }));
  return [...hazards, ...channels, ...minefields, ...marked]
    .filter(({ kind, at, radiusYd }) => kind === 'minefield' || isShown(layout, at, radiusYd))
    .map((feature, index) => ({ ...feature, letter: letterFor(index) }));
}
