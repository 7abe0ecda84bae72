import { round } from '../../plane.ts';
import { YARDS_PER_METRE, YARDS_PER_NM } from '../yards.ts';
import { plainly, readNumber } from './figures.ts';

/** HND-4: the player's ground scale and table, in his own words. */
export interface TypedScale {
  scale: string;
  table: string;
}

export interface GroundScale {
  /** What his tape is marked in. */
  unit: 'in' | 'cm';
  yardsPerUnit: number;
  /** In that unit, the longer side first. Null if he has not said. */
  table: [long: number, short: number] | null;
  problems: Record<keyof TypedScale, string | null>;
}

export const USUAL_SCALE: TypedScale = { scale: '1 inch = 250 yards', table: '6 × 4 ft' };
export const SAILING_SCALE: TypedScale = { ...USUAL_SCALE, scale: '1 cm = 50 yards' };
export const SKIRMISH_SCALE: TypedScale = { ...USUAL_SCALE, scale: '1 cm = 10 yards' };

const USUAL_YARDS_PER_INCH = 250;

const YARDS_IN = { in: 1 / 36, cm: YARDS_PER_METRE / 100 };
const RATIOS = { least: 100, most: 1_000_000 };
const TABLE_YD = { least: 0.2, most: 110 };

interface Unit {
  name: RegExp;
  yards: number;
  metric: boolean;
}

const UNITS: Unit[] = [
  { name: /^(in(ch(es)?|s)?|"|'')$/, yards: YARDS_IN.in, metric: false },
  { name: /^(ft|foot|feet|')$/, yards: 1 / 3, metric: false },
  { name: /^(y|yds?|yards?)$/, yards: 1, metric: false },
  { name: /^cables?$/, yards: YARDS_PER_NM / 10, metric: false },
  { name: /^(nmi?|((nautical|sea) )?miles?)$/, yards: YARDS_PER_NM, metric: false },
  { name: /^(mm|millimet(re|er)s?)$/, yards: YARDS_IN.cm / 10, metric: true },
  { name: /^(cms?|centimet(re|er)s?)$/, yards: YARDS_IN.cm, metric: true },
  { name: /^(m|met(re|er)s?)$/, yards: YARDS_PER_METRE, metric: true },
  { name: /^(km|kilomet(re|er)s?)$/, yards: YARDS_PER_METRE * 1000, metric: true },
];

/** "1½ in", "the inch" or "6". Null if it has no number, or a unit that is not known. */
function readLength(text: string): { size: number; unit: Unit | null } | null {
  const counted = text.trim().replace(/^(the|an?|one) /, '');
  const [, figure = '', name = ''] = /^(.*\d)?\s*(\D*?)\.?$/.exec(counted) ?? [];
  const size = figure === '' && name !== '' ? 1 : readNumber(figure);
  const unit = UNITS.find((each) => each.name.test(name)) ?? null;
  return size === null || size <= 0 || (name !== '' && !unit) ? null : { size, unit };
}

/** `metric` is null for a bare ratio, which names no unit. */
function readRatio(typed: string): { ratio: number; metric: boolean | null } | null {
  const text = plainly(typed);
  const parts = text.split(/=|:| to | per | is |^1 ?\/ ?(?=[\d ,]+$)/);
  if (parts.length !== 2) return null;
  const [first, second] = parts.map((part) => readLength(part || '1'));
  if (!first || !second || !first.unit !== !second.unit) return null;
  const lengths = [first, second].map(({ size, unit }) => size * (unit?.yards ?? 1));
  const onTable = lengths.indexOf(Math.min(...lengths)) === 0 ? first : second;
  return {
    ratio: Math.max(...lengths) / Math.min(...lengths),
    metric: onTable.unit?.metric ?? null,
  };
}

function readTable(typed: string): { sidesYd: number[]; metric: boolean } | null {
  const parts = plainly(typed).split(/[x×*]| by /);
  const [first, second] = parts.map(readLength);
  const unit = second?.unit ?? first?.unit;
  if (parts.length !== 2 || !first || !second || !unit) return null;
  const sidesYd = [first, second].map((side) => side.size * (side.unit ?? unit).yards);
  return { sidesYd, metric: unit.metric };
}

function scaleProblem(read: ReturnType<typeof readRatio>): string | null {
  if (!read) return 'Write it as “1 inch = 100 yards”, “1 cm = 250 m” or “1:3000”.';
  const within = read.ratio >= RATIOS.least && read.ratio <= RATIOS.most;
  return within ? null : 'A ground scale can be from 1:100 to 1:1,000,000.';
}

function tableProblem(read: ReturnType<typeof readTable>): string | null {
  if (!read) return 'Write it as “6 × 4 ft” or “180 × 120 cm”.';
  const within = read.sidesYd.every((yd) => yd >= TABLE_YD.least && yd <= TABLE_YD.most);
  return within ? null : 'Each side can be from 20 cm to 100 m.';
}

/** A scale that cannot be read is explained, and the usual one stands in for it. */
export function readScale(typed: TypedScale): GroundScale {
  const [scale, table] = [readRatio(typed.scale), readTable(typed.table)];
  const problems = {
    scale: scaleProblem(scale),
    table: typed.table.trim() === '' ? null : tableProblem(table),
  };
  const sound = problems.scale === null ? scale : null;
  const unit = sound && (sound.metric ?? table?.metric) ? 'cm' : 'in';
  const sides =
    problems.table === null ? table?.sidesYd.map((yd) => round(yd / YARDS_IN[unit], 1)) : null;
  return {
    unit,
    yardsPerUnit: sound ? round(sound.ratio * YARDS_IN[unit], 4) : USUAL_YARDS_PER_INCH,
    table: sides ? [Math.max(...sides), Math.min(...sides)] : null,
    problems,
  };
}
