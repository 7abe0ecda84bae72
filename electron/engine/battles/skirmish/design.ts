/** A ship's model, as the editor makes it or `designOf` derives it from her class. */
import { z } from 'zod';

export const GUN_TYPES = [
  '6-pounder',
  '18-pounder',
  '24-pounder',
  'carronade',
  'volley gun',
] as const;
export type GunType = (typeof GUN_TYPES)[number];

/** SKM-7. Only a volley gun stands on the `rail`, from where it fires any way. */
export const MOUNTS = ['port', 'starboard', 'bow', 'stern', 'rail'] as const;
export type Mount = (typeof MOUNTS)[number];

export const ROLES = ['captain', 'mate', 'helmsman', 'gunner', 'seaman', 'marine'] as const;
export type Role = (typeof ROLES)[number];

export const FIREARMS = ['musket', 'musketoon', 'grenade carbine'] as const;
export type Firearm = (typeof FIREARMS)[number];
export const ARMS = ['cutlass', ...FIREARMS] as const;
export type Arm = (typeof ARMS)[number];

export const DESIGN_LIMITS = {
  leastCm: 15,
  mostCm: 100,
  guns: 24,
  crew: 40,
  boats: 3,
  oars: 20,
  boatOars: 8,
  seats: 12,
  nameLength: 40,
} as const;

const name = z.string().trim().min(1).max(DESIGN_LIMITS.nameLength);

const gunSchema = z
  .object({
    type: z.enum(GUN_TYPES),
    mount: z.enum(MOUNTS),
    /** From −1 at her stern to 1 at her bow. A chaser stands at her end, and this is from port to starboard. */
    along: z.number().min(-1).max(1),
  })
  .refine(
    ({ type, mount }) => (type === 'volley gun') === (mount === 'rail'),
    'A volley gun stands on the rail, and no other gun can',
  );
export type GunDesign = z.infer<typeof gunSchema>;

const handSchema = z.object({ name, role: z.enum(ROLES), arm: z.enum(ARMS) });
export type Hand = z.infer<typeof handSchema>;

const boatSchema = z
  .object({
    /** "launch". */
    name,
    /** SKM-4: the most figures that can row her. */
    oars: z.int().min(1).max(DESIGN_LIMITS.boatOars),
    seats: z.int().min(1).max(DESIGN_LIMITS.seats),
    /** In her bow. */
    gun: z.enum(['carronade', 'volley gun']).optional(),
  })
  .refine(({ oars, seats }) => oars <= seats, 'A boat needs a seat for each oar');
export type BoatDesign = z.infer<typeof boatSchema>;

export const designSchema = z.object({
  /** SKM-1: it gives her size. */
  lengthCm: z.number().min(DESIGN_LIMITS.leastCm).max(DESIGN_LIMITS.mostCm),
  guns: z.array(gunSchema).max(DESIGN_LIMITS.guns),
  crew: z.array(handSchema).min(1).max(DESIGN_LIMITS.crew),
  boats: z.array(boatSchema).max(DESIGN_LIMITS.boats),
  /** The most figures that can row the ship herself. */
  oars: z.int().min(0).max(DESIGN_LIMITS.oars),
});
export type Design = z.infer<typeof designSchema>;
