/** CHT-2, CHT-4: the North Sea as it stood in another year, with its own ports and batteries, and no canal. */
import { z } from 'zod';
import edition1808 from '../../../assets/chart/edition-1808.json' with { type: 'json' };
import type { Coast, Station } from './chart.ts';
import {
  batterySchemaOf,
  northSeaDefences,
  patternSchema,
  portDefencesSchema,
  type Defences,
} from './defences.ts';
import { place, portSchema, readGazetteer, type Gazetteer } from './gazetteer.ts';

export const EDITIONS = ['1808'] as const;
export type EditionId = (typeof EDITIONS)[number];

const SHEETS: Record<EditionId, unknown> = { 1808: edition1808 };

export interface Edition {
  gazetteer: Gazetteer;
  defences: Defences;
  /** Besides the usual stretches. */
  coasts: Coast[];
  /** The squares whose stretches of coast are not the usual ones. */
  squares: Record<string, string[]>;
  stations: Station[];
  theatre: z.infer<typeof theatreSchema>;
}

const text = z.string().min(1);

/** A port lies where one of the usual chart does, and keeps its shoals and channels, or has a site of its own. */
const harbourSchema = portSchema
  .pick({ id: true, name: true, coalingTph: true, docks: true })
  .extend({
    coast: text,
    charted: text.optional(),
    site: portSchema
      .pick({ anchorage: true, label: true })
      .extend(portDefencesSchema.pick({ offing: true, hazards: true }).shape)
      .optional(),
    batteries: z.array(z.unknown()),
    softTargets: portDefencesSchema.shape.softTargets,
  });

/** WIR-6: its stations are listed from its head. Two lines may have the same head. */
const lineSchema = z.object({
  name: text,
  coast: text,
  minutesAStation: z.int().positive(),
  stations: z.array(z.object({ name: text, at: place })),
});

function stationsOn(lines: z.infer<typeof lineSchema>[]): Station[] {
  return lines
    .flatMap(({ name: line, coast, minutesAStation, stations }) =>
      stations.map(({ name, at }, place) => ({
        name,
        coast,
        position: at,
        line: {
          name: line,
          next: stations[place - 1]?.at ?? null,
          minutes: place * minutesAStation,
        },
      })),
    )
    .filter(({ name }, place, all) => all.findIndex((other) => other.name === name) === place);
}

const theatreSchema = z.object({ name: text, corners: z.array(place).length(2) });

const sheetSchema = z.object({
  year: z.int(),
  theatre: theatreSchema,
  coasts: z.array(z.object({ id: text, name: text, country: text })),
  squares: z.record(text, z.array(text)),
  landmarks: z.array(z.object({ name: text, at: place })),
  patterns: z.record(text, patternSchema),
  ports: z.array(harbourSchema),
  lines: z.array(lineSchema),
});

export function readEdition(edition: EditionId): Edition {
  const { year, theatre, coasts, squares, landmarks, patterns, ports, lines } = sheetSchema.parse(
    SHEETS[edition],
  );
  const usual = readGazetteer();
  const batteriesSchema = z.array(batterySchemaOf(patterns));
  const harbours = ports.map(({ charted = '', site, batteries: listed, softTargets, ...port }) => {
    const lies = site ?? usual.ports.find(({ id }) => id === charted);
    const waters = site ? { ...site, channels: [] } : northSeaDefences().ports[charted];
    if (!lies || !waters) throw new Error(`The port of ${port.name} has no site.`);
    const { anchorage, label } = lies;
    const { offing, hazards, channels } = waters;
    const batteries = batteriesSchema.parse(listed);
    return {
      port: {
        ...port,
        anchorage,
        label,
        batteries: batteries.length > 0,
        shoals: hazards.length > 0,
      },
      defences: {
        offing,
        ...('behind' in waters && { behind: waters.behind }),
        batteries,
        softTargets,
        hazards,
        channels,
        minefields: [],
      },
    };
  });
  return {
    gazetteer: {
      ...usual,
      ports: harbours.map(({ port }) => port),
      canal: { ...usual.canal, name: '', line: [] },
      landmarks: [...usual.landmarks, ...landmarks],
    },
    defences: {
      year,
      from: 0,
      patterns,
      ports: Object.fromEntries(harbours.map(({ port, defences }) => [port.id, defences])),
    },
    coasts,
    squares,
    stations: stationsOn(lines),
    theatre,
  };
}
