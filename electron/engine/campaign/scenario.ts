import { z } from 'zod';
import { CIVILIAN_KINDS } from '../tables/encounter-tables.ts';
import { ACTIONS } from '../tables/house-tables.ts';
import { objectiveSchema } from './war/objective.ts';

export type { Objective } from './war/objective.ts';

/** ENC-11: the kinds of meeting that a standing order can settle. */
export const MEETINGS = [
  'friendly',
  'neutral fishing boat',
  'neutral steamer',
  'hostile fishing boat',
  'hostile fishing boat inshore',
  'hostile steamer',
] as const;
export type Meeting = (typeof MEETINGS)[number];

export const pointSchema = z.object({ x: z.number(), y: z.number() });

const shipSchema = z.object({ id: z.string(), name: z.string(), classId: z.string() });

const forceSchema = z.object({
  id: z.string(),
  name: z.string(),
  port: z.string(),
  ships: z.array(shipSchema).min(1),
  speedKn: z.number().positive(),
  silent: z.boolean(),
  searchLine: z.boolean(),
  /** With none, the force is on routine duty. */
  operation: z
    .object({
      name: z.string(),
      commander: z.string(),
      orders: z.string(),
      aim: z.string(),
      breakOffLossPct: z.int(),
    })
    .nullable(),
  escorts: z.string().nullable(),
  /** The player starts with the first. The program draws one in secret. */
  plans: z.array(
    z.object({
      kind: z.enum(['sail', 'patrol', 'sweep', 'bombard']),
      waypoints: z.array(pointSchema),
      port: z.string().optional(),
      /** In place of the force's own. */
      speedKn: z.number().positive().optional(),
    }),
  ),
});
export type ScenarioForce = z.infer<typeof forceSchema>;
export type Plan = ScenarioForce['plans'][number];

const sideSchema = z.object({
  id: z.string(),
  name: z.string(),
  briefing: z.string(),
  countries: z.array(z.string()).min(1),
  /** ENC-5. The side's other countries are allied too. */
  alliedFlags: z.array(z.string()),
  handicap: z.number(),
  objectives: z.array(objectiveSchema),
  /** Where this side's admiralty supposes that the enemy is bound, if it has any idea. */
  enemyBoundFor: pointSchema.nullable(),
  /** What a captain does about a civilian when nobody tells him. */
  doctrine: z.record(z.enum(MEETINGS), z.enum(ACTIONS)),
  commanders: z.array(z.string()).min(1),
  forces: z.array(forceSchema),
  /** FOR-5: ships that come later, to the force of this name if it is in that port. */
  reinforcements: z
    .array(
      z.object({
        arrives: z.iso.date(),
        port: z.string(),
        force: z.string(),
        ships: z.array(shipSchema),
      }),
    )
    .default([]),
  pools: z.array(z.object({ port: z.string(), reachNm: z.number(), ships: z.array(shipSchema) })),
});
export type ScenarioSide = z.infer<typeof sideSchema>;

export const scenarioSchema = z.object({
  id: z.string(),
  title: z.string(),
  premise: z.string(),
  begins: z.iso.datetime(),
  /** A sortie is decided by its own objectives. A war has governments, trade and the Atlantic. */
  scope: z.enum(['sortie', 'war']).default('sortie'),
  lengthHours: z.int().positive(),
  /** The country that owns each of the chart's stretches of coast (CHT-2). */
  coasts: z.record(z.string(), z.string()),
  /** The country whose side alone may use the canal (CHT-3). */
  canal: z.string(),
  /** ENC-6. */
  northernWaters: z.object({
    squares: z.array(z.string()),
    flags: z.array(z.string()).min(1),
    watchedBy: z.string(),
  }),
  /** Where a raider leaves the chart. */
  gate: z.object({ name: z.string(), position: pointSchema, radiusNm: z.number() }),
  sides: z.tuple([sideSchema, sideSchema]),
});
export type Scenario = z.infer<typeof scenarioSchema>;

const words = z.array(z.string()).min(1);

/** ENC-10: who and what is at sea in a period. */
export const trafficSchema = z.object({
  kinds: z.record(
    z.enum(CIVILIAN_KINDS),
    z.array(
      z.object({
        rig: z.string(),
        tons: z.tuple([z.number(), z.number()]),
        speedKn: z.number(),
        /** With none, she carries what her flag trades in. */
        cargoes: z.array(z.string()),
      }),
    ),
  ),
  flags: z.array(
    z.object({
      id: z.string(),
      country: z.string(),
      adjective: z.string(),
      /** How common the flag is in its own waters. */
      share: z.number(),
      /** Where its vessels put in: by way of a port on the chart, and so far beyond it. */
      havens: z.array(z.object({ name: z.string(), via: z.string(), beyondNm: z.number() })).min(1),
      boatNames: words,
      steamerNames: words,
      cargoes: words,
      warships: z.array(z.object({ name: z.string(), classId: z.string() })),
    }),
  ),
});
export type Traffic = z.infer<typeof trafficSchema>;
export type Flag = Traffic['flags'][number];
