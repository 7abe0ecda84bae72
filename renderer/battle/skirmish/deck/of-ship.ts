/** A ship, boat or battery of the rules, as a model to draw. */
import type {
  DeckSpot,
  FigureShown,
  FigureState,
  GunPlace,
  Point,
  SkirmishShip,
} from '../../../../electron/api/types.ts';
import { capital } from '../../../words.ts';
import type { DeckFigure, DeckGun, DeckModel } from './model.ts';

const GUNS: Record<GunPlace['type'], Pick<DeckGun, 'look' | 'pounds'>> = {
  '6-pounder': { look: 'long', pounds: 6 },
  '18-pounder': { look: 'long', pounds: 18 },
  '24-pounder': { look: 'long', pounds: 24 },
  carronade: { look: 'carronade', pounds: 18 },
  'volley gun': { look: 'swivel', pounds: 1 },
};

const FACINGS = { port: -90, starboard: 90, bow: 0, stern: 180, shore: 0 };

export const LOOKS: Record<FigureShown['role'], DeckFigure['look']> = {
  captain: 'officer',
  mate: 'officer',
  helmsman: 'seaman',
  gunner: 'gunner',
  seaman: 'seaman',
  marine: 'marine',
};

export const STATES: Record<FigureState['health'], DeckFigure['state']> = {
  fit: 'fit',
  wounded: 'wounded',
  down: 'down',
  killed: 'dead',
  drowned: 'dead',
};

export function spotOf({ foreCm, starboardCm }: DeckSpot): Point {
  return { x: foreCm, y: starboardCm };
}

export function outboardDeg({ starboardCm }: DeckSpot): number {
  return starboardCm < 0 ? -90 : 90;
}

/** Clockwise from her bow. */
export function facingOf(gun: GunPlace): number {
  return gun.mount === 'rail' ? outboardDeg(gun) : FACINGS[gun.mount];
}

export function gunOf(gun: GunPlace): DeckGun {
  const at = spotOf(gun);
  return {
    ...GUNS[gun.type],
    at,
    facingDeg: facingOf(gun),
    state: 'loaded',
    title: capital(gun.type),
  };
}

/** Sound, loaded, with nobody aboard and her canvas furled. */
export function modelOf(
  ship: Pick<SkirmishShip, 'lengthCm' | 'beamCm' | 'guns' | 'rig' | 'masts'>,
): DeckModel {
  const { lengthCm, beamCm, guns, rig, masts } = ship;
  const standing = Array.from({ length: masts }, () => true);
  return {
    lengthCm,
    beamCm,
    open: false,
    oarsASide: 0,
    trim: masts > 0 ? { rig, standing, canvas: 0, windOffBowDeg: null } : null,
    guns: guns.map(gunOf),
    figures: [],
  };
}
