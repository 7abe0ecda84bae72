/** A model from above, in table centimetres about her middle: x toward her bow, y to starboard. */
import type { Point } from '../../../../electron/api/types.ts';
import type { Trim } from '../../sailing/ship/rig.ts';

export type GunState = 'loaded' | 'reloading' | 'unmanned' | 'dismounted';
export type FigureState = 'fit' | 'wounded' | 'down' | 'dead';
export type HullSection = 'port' | 'starboard' | 'bow' | 'stern';

export interface DeckGun {
  at: Point;
  /** Clockwise from her bow. */
  facingDeg: number;
  look: 'long' | 'carronade' | 'swivel';
  /** The weight of its shot, which sets its size. */
  pounds: number;
  state: GunState;
  /** It is drawn run in. */
  empty?: boolean;
  /** Shown under the pointer. */
  title: string;
}

export interface DeckFigure {
  /** No other figure on the deck has it. */
  key: string;
  at: Point;
  facingDeg: number;
  look: 'officer' | 'marine' | 'gunner' | 'seaman';
  state: FigureState;
  /** A boarder keeps his own side's base. */
  own: boolean;
  title: string;
}

export interface DeckModel {
  lengthCm: number;
  beamCm: number;
  /** An open boat has thwarts in place of a deck. */
  open: boolean;
  /** As many as are out. */
  oarsASide: number;
  /** Null if she has no mast. */
  trim: Trim | null;
  guns: DeckGun[];
  figures: DeckFigure[];
  /** The names of the boats that she has on board. */
  boats?: string[];
  /** The share of each section that is shot away. */
  harm?: Record<HullSection | 'rigging', number>;
  colours?: 'flying' | 'struck' | 'prize';
}

export type Dimensions = Pick<DeckModel, 'lengthCm' | 'beamCm'>;

/** The radius of a figure's base. */
export const BASE_CM = 1.1;

/** How a model's figures are shown. */
export interface Handling {
  /** Too small for planks, coats and weapons. */
  plain?: boolean;
  /** The keys of the figures that are ringed. */
  ringed?: readonly string[];
  /** The pointer has come to a figure, or left him. With none, he has a tooltip. */
  onpoint?: ((key: string | null) => void) | undefined;
}
