import { Audit } from '../../../../electron/engine/campaign/audit.ts';
import type { Command } from '../../../../electron/engine/campaign/commands.ts';
import type { Fact } from '../../../../electron/engine/campaign/events.ts';
import type { Campaign, Force } from '../../../../electron/engine/campaign/state.ts';
import { HOUR } from '../../../../electron/engine/clock.ts';
import { expect } from 'vitest';
import { play, playFor, type Playing } from '../play.ts';
import { place, type Placing } from '../sea.ts';

export function inPort(state: Campaign, port: string, placing: Placing = {}): Force {
  return place(state, 'germany', { port, routine: true, ...placing });
}

export function ordered(state: Campaign, ...commands: Command[]): Campaign {
  return commands.reduce((now, command) => play(now, command).state, state);
}

/** Plays until the thing happens, which it must within so many hours, with the books in order. */
export function until(state: Campaign, kind: Fact['kind'], hours: number, playing: Playing = {}) {
  const played = playFor(state, hours * HOUR, { ...playing, until: kind });
  expect(played.events.map(({ fact }) => fact.kind)).toContain(kind);
  expect(new Audit(state).faultsAfter(played.state, played.events)).toEqual([]);
  return played;
}

export function musterOf({ forces }: Campaign) {
  return Object.fromEntries(forces.map(({ id, ships }) => [id, ships.map((ship) => ship.id)]));
}
