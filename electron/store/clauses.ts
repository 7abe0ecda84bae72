/** For a table with `step_id`: whether that step has been undone, or is on another line. */
export function undoneIn(table: string): string {
  return `NOT EXISTS (
    SELECT 1 FROM steps CROSS JOIN played USING (depth)
    WHERE steps.id = ${table}.step_id AND played.step_id = steps.id
  )`;
}

/** It takes the authors as a JSON array. A chapter from before the first turn is every author's. */
export const BY_AUTHORS = 'EXISTS (SELECT 1 FROM json_each(?) WHERE value = author OR turn < 1)';
