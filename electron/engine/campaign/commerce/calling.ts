import type { Minute } from '../../clock.ts';
import type { Campaign, Force } from '../state.ts';

/** When a convoy that lies in port is to weigh. */
export const WHENS = ['routine', 'now', 'dusk', 'breeze', 'hold'] as const;
export type When = (typeof WHENS)[number];

/** TRD-1: merchantmen on one stage of their trade. */
export interface Sailing {
  kind: 'trade';
  tradeId: string;
  stage: number;
  wayId: string;
  /** All that are in company. Only a few of them are among the force's ships. */
  sail: number;
  /** Taken or sunk on this stage. */
  lost: number;
  /** When it is ready for sea. */
  due: Minute;
  when: When;
  /** Routine is to find it an escort, and wait for it. */
  escorted: boolean;
  /** TRD-2: its ships are to run one by one. With null they do so if they have no escort. */
  singly: boolean | null;
  /** The whole days that it was kept waiting. It is set when it is first sent off. */
  lateDays?: number;
  /** It has parted from a convoy, and will wait for one at the next port of call. */
  straggler?: true;
}

/** TRD-4: one named ship in a prize crew's hands, and any of her convoy that were taken with her. */
export interface Capture {
  shipId: string;
  sail: number;
  /** The side whose ship she was when the war began, or when she sailed. */
  owner: string;
  /** With none, she is a ship of war or a privateer. */
  tradeId?: string;
  privateer?: true;
}

export interface Prizes {
  kind: 'prize';
  captures: Capture[];
  port: string;
}

export function prizesUnder(lead: string): string {
  return `Prizes under ${lead}`;
}

/** TRD-3. */
export interface Privateering {
  kind: 'privateer';
  /** When her cruise ends or, in port, when the next begins. */
  until: Minute;
}

/** What makes a force run itself. A force with none is a squadron of the navy. */
export type Calling = Sailing | Prizes | Privateering;

export type Plying<Kind extends Calling> = Force & { calling: Kind };

export function isTrade(force: Force): force is Plying<Sailing> {
  return force.calling?.kind === 'trade';
}

export function isPrize(force: Force): force is Plying<Prizes> {
  return force.calling?.kind === 'prize';
}

export function isPrivateer(force: Force): force is Plying<Privateering> {
  return force.calling?.kind === 'privateer';
}

/** Merchantmen and prizes seek no fight, stop no vessel, and go to no dockyard. */
export function isCharge(force: Force): boolean {
  return isTrade(force) || isPrize(force);
}

/** Every force that is under orders to escort this one, in company or not. */
export function escortsOrderedFor({ forces }: Campaign, { id }: Force): Force[] {
  return forces.filter(({ order }) => order.kind === 'escort' && order.forceId === id);
}

/** An admiralty leaves alone what runs itself, and the escort of a convoy until it is in. */
export function runsItself({ forces }: Campaign, { calling, order }: Force): boolean {
  if (calling) return true;
  return order.kind === 'escort' && forces.some((f) => f.id === order.forceId && isTrade(f));
}
