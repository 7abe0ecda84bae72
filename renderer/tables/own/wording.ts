import type { Circumstance, Trigger, View } from '../../../electron/api/types.ts';
import { counted, particulars, percent } from '../../words.ts';

const MOST_NAMED = 4;
const LEAST_SHOWN_CHANCE = 0.0005;

export const CIRCUMSTANCES: Record<'square' | 'battle', [Circumstance, string][]> = {
  square: [
    ['dark', 'Darkness'],
    ['thick', 'Fog or heavy rain'],
    ['ownCoast', 'Own coast'],
    ['hostileCoast', 'Hostile coast'],
  ],
  battle: [
    ['won', 'Battle won'],
    ['lost', 'Battle lost'],
    ['dark', 'Darkness'],
    ['thick', 'Fog or heavy rain'],
  ],
};

export function hourInWords(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

export function chanceInWords(chance: number): string {
  return chance > 0 && chance < LEAST_SHOWN_CHANCE ? '<0.1%' : percent(chance, 1);
}

function named(names: readonly string[], noun: string): string {
  if (names.length === 0) return `no ${noun} yet`;
  return names.length > MOST_NAMED ? counted(names.length, noun) : names.join(', ');
}

export function triggerInWords(trigger: Trigger | undefined, { forces }: View): string {
  if (!trigger) return 'By hand';
  const stops = trigger.stops && 'stops the clock';
  if (trigger.kind === 'day') return particulars(`Each day at ${hourInWords(trigger.hour)}`, stops);
  const ids = trigger.forces;
  const whose = Array.isArray(ids)
    ? named(
        forces.filter(({ id }) => ids.includes(id)).map(({ name }) => name),
        'force',
      )
    : ids === 'on operations' && 'forces on operations';
  if (trigger.kind === 'battle') return particulars('After a battle', whose, stops);
  const { squares } = trigger;
  const where = Array.isArray(squares)
    ? named(squares, 'square')
    : { any: 'a square', coastal: 'a coastal square', open: 'a square of open sea' }[squares];
  return particulars(`On entering ${where}`, whose, stops);
}
