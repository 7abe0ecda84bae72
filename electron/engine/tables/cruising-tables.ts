import { z } from 'zod';
import printed from '../../../assets/tables/cruising.json' with { type: 'json' };
import { tableSchema } from './table.ts';

/** What the dice may tell an admiralty to do in a war under sail. */
export const CRUISES = ['blockade', 'hunt', 'raid trade', 'row guard'] as const;
export type Cruise = (typeof CRUISES)[number];

const amount = z.number().positive();
const missionTable = tableSchema(z.enum([...CRUISES, 'rest']));

/** WAR-2, under sail. All are house rules. */
export const cruisingTablesSchema = z.object({
  missions: z.object({ weaker: missionTable, stronger: missionTable }),
  cruiseDays: z.tuple([amount, amount]),
  /** No more forces than this are sent on a cruise at one time. */
  mostCruises: amount,
  beatNm: amount,
  /** No force is sent to cruise farther from where it lies. */
  passageNm: amount,
  news: z.object({ hours: amount, chaseNm: amount, dangerNm: amount }),
  gunboats: z.object({
    /** Multiplies their strength, in a wind of force 0, 1, 2 and more. */
    worth: z.object({ calm: amount, lightAirs: amount, lightBreeze: amount, breeze: amount }),
    /** They stay in if it blows harder. */
    mostForce: amount,
    reachNm: amount,
    /** They lie in wait this long after the enemy is due. */
    waitHours: amount,
    /** They hang on a convoy's skirts this long, in hope of a calm. */
    patienceHours: amount,
    /** Small ships keep this far from them when the wind is failing. */
    berthNm: amount,
  }),
  convoys: z.object({
    /** An enemy port or report this near a way is a danger to it. */
    wayNm: amount,
    /** What each such port is supposed to hold. */
    portStrength: amount,
    escortOdds: amount,
    /** A steady admiralty keeps a convoy this long for a wind. */
    waitHours: amount,
  }),
});
export type CruisingTables = z.infer<typeof cruisingTablesSchema>;

export const CRUISING = cruisingTablesSchema.parse(printed);

/** A campaign that was begun without these tables has no copy of its own. */
export function cruisingOf({ house }: { house: { cruising?: CruisingTables } }): CruisingTables {
  return house.cruising ?? CRUISING;
}
