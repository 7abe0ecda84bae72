/** SKM-10: what becomes of a figure who is hit. */
import type { Cup } from '../../dice/cup.ts';
import type { Modifier, Roll } from '../../dice/roll.ts';
import { totalOf } from '../../dice/throw.ts';
import { clamp } from '../../plane.ts';
import type { Row, Table } from '../../tables/table.ts';
import { modifiersOf } from '../sailing/checks.ts';
import { pieceAt, type Figure } from './battle.ts';
import type { Wound } from './parts.ts';
import type { Scene } from './play.ts';

const LARGEST_DIE = 100;

/** A total past either end of the table reads as that end. */
export function readCapped<Result>(
  cup: Cup,
  table: Table<Result>,
  title: string,
  modifiers: Modifier[],
): Row<Result> {
  const by = totalOf(modifiers);
  const last = table.rows.length - 1;
  const rows = table.rows.map((row, at) => ({
    ...row,
    from: at === 0 ? clamp(table.count + by, -Infinity, row.from) : row.from,
    to: at === last ? clamp(table.count * table.sides + by, row.to, Infinity) : row.to,
  }));
  return cup.read({ ...table, title: `${title}: ${lowered(table.title)}`, rows }, { modifiers });
}

export function lowered(title: string): string {
  return title.charAt(0).toLowerCase() + title.slice(1);
}

/** SKM-9: a die with a face for each, and none where there is no choice. */
export function pick<Item>(
  cup: Cup,
  title: string,
  items: Item[],
  nameOf: (item: Item) => string,
): Item | undefined {
  if (items.length < 2) return items[0];
  const rows = items
    .slice(0, LARGEST_DIE)
    .map((result, at) => ({ from: at + 1, to: at + 1, text: nameOf(result), result }));
  return cup.read({ name: 'which', rule: 'SKM-9', title, count: 1, sides: rows.length, rows })
    .result;
}

/** For a ball that carries so many points. Bulwarks and parapets give cover, and a boat none. */
export function shotModifiers(
  { battle, tables }: Scene,
  { on }: Figure,
  points: number,
): Modifier[] {
  const { heavyFromPoints, heavy, cover } = tables.wounds;
  return modifiersOf([
    points >= heavyFromPoints && ['A heavy charge', heavy],
    on !== null && pieceAt(battle, on).kind !== 'boat' && ['Behind cover', cover],
  ]);
}

/** A second wound puts a man down. `before` are the rolls that found him. */
export function wound(
  { tables }: Scene,
  cup: Cup,
  figure: Figure,
  modifiers: Modifier[] = [],
  before: Roll[] = [],
): Wound {
  const own = cup.part(`wound ${figure.index}`);
  const { result } = readCapped(own, tables.wounds.table, figure.name, modifiers);
  const rolls = [...before, ...own.take()];
  if (result === 'grazed') return { figure: figure.index, health: null, rolls };
  figure.health = result === 'wounded' && figure.health === 'wounded' ? 'down' : result;
  if (figure.health !== 'wounded') Object.assign(figure, { task: 'idle', gun: null });
  if (figure.health === 'killed') figure.water = null;
  return { figure: figure.index, health: figure.health, rolls };
}

/** The roll that a cup has just made. */
export function rollOf(cup: Cup): Roll {
  const [roll] = cup.take().slice(-1);
  if (!roll) throw new Error('The cup has made no roll.');
  return roll;
}
