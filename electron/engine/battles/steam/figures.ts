import { z } from 'zod';

/** The kinds of number that the steam tables hold. */
export const positive = z.number().positive();
export const amount = z.number().nonnegative();
export const share = z.number().min(0).max(1);
export const count = z.int().positive();

export function amounts<Name extends string>(...names: Name[]): z.ZodType<Record<Name, number>> {
  return z.record(z.enum(names), amount);
}

export const bySea = z.record(z.enum(['moderate', 'rough', 'storm']), z.int());
