import { z } from 'zod';
import { HEIGHTS } from '../battles/ground.ts';
import { EDITIONS } from '../chart/edition.ts';
import { CIVILIAN_KINDS } from '../tables/encounter-tables.ts';
import { ACTIONS } from '../tables/house-tables.ts';
import { VOICES } from './lexicon/lexicon.ts';
import { key, listOf, name, passage } from './scenarios/bounds.ts';
import { seamsSchema } from './seams/choice.ts';
import { objectiveSchema } from './war/objective.ts';
import { DIRECTIVE_KINDS } from './war/waters.ts';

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

// These shapes hold an unfinished scenario too. `scenarios/check/` says whether one can be played.
const shipSchema = z.object({
  id: key,
  name,
  classId: key,
  /** Her state at the outset. With none of these she is sound, and her bunkers are full. */
  coalPct: z.number().optional(),
  hullPct: z.number().optional(),
  enginesPct: z.number().optional(),
  /** For each of her class's batteries, in order. */
  gunsLost: listOf(z.number()).optional(),
});
export type ScenarioShip = z.infer<typeof shipSchema>;

const forceSchema = z.object({
  id: key,
  name,
  /** Its base, where it starts unless it has a position. */
  port: key,
  position: pointSchema.optional(),
  ships: listOf(shipSchema),
  speedKn: z.number(),
  silent: z.boolean(),
  searchLine: z.boolean(),
  /** With none, the force is on routine duty. */
  operation: z
    .object({ name, commander: name, orders: passage, aim: passage, breakOffLossPct: z.number() })
    .nullable(),
  escorts: key.nullable(),
  /** The player starts with the first. The program draws one in secret. */
  plans: listOf(
    z.object({
      kind: z.enum(['sail', 'patrol', 'sweep', 'bombard']),
      waypoints: listOf(pointSchema),
      port: key.optional(),
      /** In place of the force's own. */
      speedKn: z.number().optional(),
    }),
  ),
});
export type ScenarioForce = z.infer<typeof forceSchema>;
export type Plan = ScenarioForce['plans'][number];

/** WAR-3: an objective that a government hands down on a given day of a war. */
const directiveSchema = z.object({
  on: z.iso.date(),
  kind: z.enum(DIRECTIVE_KINDS),
  title: name,
  text: passage,
  at: pointSchema.optional(),
  port: key.optional(),
  strength: z.number(),
  hours: z.number(),
  points: z.number(),
});
export type ScenarioDirective = z.infer<typeof directiveSchema>;

const sideSchema = z.object({
  id: key,
  name,
  briefing: passage,
  countries: listOf(key),
  /** ENC-5. The side's other countries are allied too. */
  alliedFlags: listOf(key),
  handicap: z.number(),
  objectives: listOf(objectiveSchema),
  /** Where this side's admiralty supposes that the enemy is bound, if it has any idea. */
  enemyBoundFor: pointSchema.nullable(),
  /** What a captain does about a civilian when nobody tells him. */
  doctrine: z.record(z.enum(MEETINGS), z.enum(ACTIONS)),
  commanders: listOf(name),
  forces: listOf(forceSchema),
  /** FOR-5: ships that come later, to the force of this name if it is in that port. */
  reinforcements: listOf(
    z.object({ arrives: z.iso.date(), port: key, force: name, ships: listOf(shipSchema) }),
  ).default([]),
  pools: listOf(z.object({ port: key, reachNm: z.number(), ships: listOf(shipSchema) })),
  directives: listOf(directiveSchema).optional(),
  /** WAR-6: fields that are kept up, like a port's own. `known` ones are on the enemy's chart. */
  minefields: listOf(
    z.object({ centre: pointSchema, radiusNm: z.number(), known: z.boolean() }),
  ).optional(),
  /** The points that it has won before the first turn. */
  carried: z
    .object({ warships: z.number(), shipping: z.number(), objectives: z.number() })
    .optional(),
  /** The ships that it has lost before the first turn. */
  losses: listOf(shipSchema.extend({ on: z.iso.date(), how: name })).optional(),
});
export type ScenarioSide = z.infer<typeof sideSchema>;

/** CHT-4: how a port differs from what the chart says of it. */
const portSchema = z.object({
  coalingTph: z.number().optional(),
  docks: z.number().optional(),
  /** The IDs of those of the chart's batteries that are not there. */
  dismantled: listOf(key).optional(),
  unmined: z.boolean().optional(),
  batteries: listOf(
    z.object({
      id: key,
      name,
      pattern: key,
      guns: z.number(),
      height: z.enum(HEIGHTS),
      /** The charted battery by whose site it stands. With none, it is by the anchorage. */
      beside: key.optional(),
    }),
  ).optional(),
});
export type PortChanges = z.infer<typeof portSchema>;

export const scenarioSchema = z.object({
  id: key,
  title: name,
  premise: passage,
  begins: z.iso.datetime(),
  /** The day on which the war began, if the player is taking it up part way through. */
  underWaySince: z.iso.date().optional(),
  /** A sortie is decided by its own objectives. A war has governments, trade and the Atlantic. */
  scope: z.enum(['sortie', 'war']).default('sortie'),
  /** Whose ports, ships, traffic and house tables it has. With none, they are those of 1905. */
  period: z.enum(EDITIONS).optional(),
  /** The words in which it is told. With none, they are those of steam. */
  lexicon: z.enum(VOICES).optional(),
  lengthHours: z.number(),
  seams: seamsSchema.optional(),
  /** The country that owns each of the chart's stretches of coast (CHT-2). */
  coasts: z.record(key, key),
  /** Those of the player's own invention. */
  countries: listOf(z.object({ id: key, name: key, adjective: name })).optional(),
  ports: z.record(key, portSchema).optional(),
  /** The country whose side alone may use the canal (CHT-3). */
  canal: key,
  /** ENC-6. */
  northernWaters: z.object({ squares: listOf(key), flags: listOf(key), watchedBy: key }),
  /** Where a raider leaves the chart. */
  gate: z.object({ name, position: pointSchema, radiusNm: z.number() }),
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
      /** What it has in place of a rig that it does not build. */
      rigs: z.record(z.string(), z.string()).optional(),
      cargoes: words,
      warships: z.array(z.object({ name: z.string(), classId: z.string() })),
    }),
  ),
});
export type Traffic = z.infer<typeof trafficSchema>;
export type Flag = Traffic['flags'][number];
