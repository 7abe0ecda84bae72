import { z } from 'zod';
import { checkSchema, tableSchema } from './table.ts';

const positive = z.number().positive();

/** WAR-1: the sources of news that the encounter tables do not give. */
export const newsTablesSchema = z.object({
  coastWatch: z.object({
    sees: checkSchema,
    /** A cliff top sees so much farther than a masthead. */
    heightFactor: positive,
    errorNm: positive,
    repeatHours: positive,
    /** Besides every port. */
    stations: z.array(
      z.object({
        name: z.string(),
        coast: z.string(),
        position: z.object({ x: z.number(), y: z.number() }),
      }),
    ),
  }),
  agents: z.object({
    leastStrength: positive,
    errorNm: positive,
    sailed: checkSchema,
    coaling: checkSchema,
    /** In hours. */
    delay: tableSchema(positive),
    /** What he multiplies the true number by. */
    count: tableSchema(positive),
  }),
  /** WIR-6. A campaign that was begun with wireless may lack it. */
  byShip: z.object({ speakNm: positive, sendingHours: positive, gunfireNm: positive }).optional(),
  overdue: z.object({ graceHours: positive, errorNm: positive }),
  underFireErrorNm: positive,
  mineErrorNm: positive,
});
