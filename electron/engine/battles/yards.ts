import { HOUR } from '../clock.ts';

export const YARDS_PER_METRE = 1 / 0.9144;
export const YARDS_PER_NM = 1852 * YARDS_PER_METRE;
/** The yards that one knot covers in a minute. */
export const YARDS_PER_KNOT_MINUTE = YARDS_PER_NM / HOUR;

export const MM_PER_INCH = 25.4;
