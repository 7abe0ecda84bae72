/** The tables' titles and labels, in one campaign's words. */
import { z } from 'zod';
import underSail from '../../../assets/rules/under-sail.json' with { type: 'json' };
import { voiced, type Voiced } from '../campaign/lexicon/lexicon.ts';
import type { Scenario } from '../campaign/scenario.ts';
import type { Figure, Grid } from './catalogue.ts';

const rewordingSchema = z.strictObject({
  /** By the whole of a title, label or option as the book has it. */
  headings: z.record(z.string(), z.string()),
  /** The paths of figures that no rule reads there. */
  idle: z.array(z.string()),
});
type Rewording = z.infer<typeof rewordingSchema>;

export const REWORDINGS: Voiced<Rewording> = {
  steam: { headings: {}, idle: [] },
  sail: rewordingSchema.parse(underSail),
};

/** Tables that belong to no campaign are in the book's own words. */
export interface Worded {
  scenario?: Pick<Scenario, 'lexicon' | 'seams'> | undefined;
}

export function headingIn({ scenario = {} }: Worded, heading: string): string {
  const { headings } = voiced({ scenario }, REWORDINGS);
  return (Object.hasOwn(headings, heading) ? headings[heading] : undefined) ?? heading;
}

export function figureNameIn(
  setup: Worded,
  grid: Grid | null,
  { path, name, field }: Figure,
): string {
  const label = headingIn(setup, field.label);
  const row = grid?.rows.find(({ cells }) => cells.includes(path))?.label;
  if (row) return `${headingIn(setup, row)}: ${label.toLowerCase()}`;
  const goesOn = `… ${field.label.toLowerCase()}`;
  if (!name.endsWith(goesOn)) return label;
  return `${headingIn(setup, name.slice(0, -goesOn.length))}… ${label.toLowerCase()}`;
}
