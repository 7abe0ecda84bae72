import { z } from 'zod';
import { seaDocumentSchema } from '../../chart/painted/sea.ts';
import { fittedOut } from '../../ships/sailing/fitting-out.ts';
import { wholeSailingSchema } from '../../ships/sailing/particulars.ts';
import { shipClassSchema } from '../../ships/ship-class.ts';
import { scenarioSchema } from '../scenario.ts';
import { key, listOf } from './bounds.ts';

const keys = { id: key, nation: key };

/** A scenario with all that it needs beyond Dogger's own, so that it can be given away. */
export const scenarioDocumentSchema = z.object({
  scenario: scenarioSchema,
  /** The classes that are not in Dogger's catalogue. */
  classes: listOf(
    z.discriminatedUnion('type', [
      shipClassSchema.extend(keys),
      wholeSailingSchema.extend(keys).transform(fittedOut),
    ]),
  ),
  /** With none, it is the North Sea. */
  sea: seaDocumentSchema.optional(),
});
export type ScenarioDocument = z.infer<typeof scenarioDocumentSchema>;
