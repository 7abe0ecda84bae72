/** What a stored value may be. `stored.json` is written from the engine's types by `npm run shapes`. */
export type Shape =
  /** "text", "number", "flag", "null" or "any", or else the name of a record. */
  | string
  | { is: (string | number | boolean)[] }
  | { list: Shape }
  | { tuple: Shape[] }
  | { either: Shape[] };

export interface RecordShape {
  needs: Record<string, Shape>;
  may?: Record<string, Shape>;
  /** Under any other key. */
  others?: Shape;
}

export interface Shapes {
  /** By the names in `parts.ts`. */
  parts: Record<string, Shape>;
  records: Record<string, RecordShape>;
}
