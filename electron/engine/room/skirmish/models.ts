/** A player's own model ship, and the class that she makes. */
import { z } from 'zod';
import { designSchema, type Design, type GunType } from '../../battles/skirmish/design.ts';
import { MOST_NAME_CHARACTERS, nameSchema } from '../../ships/particulars.ts';
import { RIGS, type SailingGuns } from '../../ships/sail.ts';
import { sailingClassFrom } from '../../ships/sailing/estimates.ts';
import type { SailingParticulars } from '../../ships/sailing/particulars.ts';
import type { SailingClass } from '../../ships/ship-class.ts';

export const MODEL_TYPES = [
  'sloop',
  'brig',
  'schooner',
  'cutter',
  'lugger',
  'gunboat',
  'merchantman',
] as const;

/** Volley guns, like swivels, are not counted in her rate. */
const RATED: Record<GunType, Omit<SailingGuns, 'count'> | null> = {
  '6-pounder': { pounds: 6, kind: 'long' },
  '18-pounder': { pounds: 18, kind: 'long' },
  '24-pounder': { pounds: 24, kind: 'long' },
  carronade: { pounds: 18, kind: 'carronade' },
  'volley gun': null,
};

export const ownShipSchema = z.strictObject({
  name: nameSchema('A ship'),
  type: z.enum(MODEL_TYPES),
  rig: z.enum(RIGS),
  nation: z.string().max(MOST_NAME_CHARACTERS),
  design: designSchema,
});
export type OwnShip = z.infer<typeof ownShipSchema>;

function armamentOf({ guns }: Design): { guns: SailingGuns[]; ratedGuns: number } {
  const batteries = Object.entries(RATED).flatMap(([type, gun]) => {
    const count = guns.filter((each) => each.type === type).length;
    return gun && count > 0 ? [{ ...gun, count }] : [];
  });
  return { guns: batteries, ratedGuns: guns.filter(({ type }) => RATED[type]).length };
}

/** Her crew is left to be estimated, for rules that have no figures. */
export function particularsOf(
  { name, type, rig, nation, design }: OwnShip,
  id: string,
): SailingParticulars {
  return { id, name, type, nation, sail: { rig, oars: design.oars, ...armamentOf(design) } };
}

/** A ship with a model of her own has just its guns, and each of its figures is one man. */
export function classWith({ sail, ...shipClass }: SailingClass, design: Design): SailingClass {
  const given = ['guns', 'ratedGuns', 'oars', 'complement'];
  return sailingClassFrom({
    ...shipClass,
    complement: design.crew.length,
    sail: { ...sail, oars: design.oars, ...armamentOf(design) },
    unsourced: shipClass.unsourced.filter((figure) => !given.includes(figure)),
  });
}
