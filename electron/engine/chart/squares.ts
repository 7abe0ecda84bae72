import { gridOf } from './grid.ts';

/** CHT-1: the squares of the North Sea. */
export const NORTH_SEA_GRID = gridOf(11, 12, 60);

export const {
  columns: COLUMNS,
  rows: ROWS,
  squareNm: SQUARE_NM,
  widthNm: WIDTH_NM,
  heightNm: HEIGHT_NM,
  squares: SQUARES,
  isOnChart,
  squareAt,
  centreOf,
  crossings,
} = NORTH_SEA_GRID;
