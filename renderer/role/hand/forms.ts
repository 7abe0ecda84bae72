/** What the umpire has filled in, and the ruling that it makes. */
import type {
  Design,
  Figures,
  Reach,
  Removal,
  RuledPlace,
  Ruling,
  ShipInReach,
} from '../../../electron/api/types.ts';

export const DEEDS = ['move', 'condition', 'add', 'remove', 'weather'] as const;
export type Deed = (typeof DEEDS)[number];

export const DEED_NAMES: Record<Deed, string> = {
  move: 'Move',
  condition: 'Damage or repair',
  add: 'Add',
  remove: 'Remove',
  weather: 'Weather',
};

export interface Sky {
  change: 'wind' | 'fog' | 'rain' | 'gale' | 'calm' | 'clear';
  fromDeg: number;
  windForce: number;
  galeForce: number;
  radiusNm: number;
  hours: number;
  courseDeg: number;
  speedKn: number;
  /** The place in the list of the system to clear, or -1 for them all. */
  system: number;
}

export interface Form {
  deed: Deed;
  side: string;
  forceId: string | null;
  /** With none, a move is of the whole force. */
  shipId: string | null;
  to: RuledPlace | null;
  figures: Figures | null;
  how: Removal;
  /** Its place in the list. */
  design: number;
  name: string;
  forceName: string;
  sky: Sky;
  remark: string;
}

export function blankForm(side: string, { fromDeg, force }: Reach['wind']): Form {
  return {
    deed: 'move',
    side,
    forceId: null,
    shipId: null,
    to: null,
    figures: null,
    how: 'sunk',
    design: -1,
    name: '',
    forceName: '',
    remark: '',
    sky: {
      change: 'wind',
      fromDeg: (Math.round(fromDeg / 45) * 45) % 360,
      windForce: force,
      galeForce: 9,
      radiusNm: 90,
      hours: 24,
      courseDeg: 90,
      speedKn: 0,
      system: -1,
    },
  };
}

export function repaired(figures: Figures): Figures {
  const gunsLost = figures.gunsLost.map(() => 0);
  return { ...figures, hullDamagePct: 0, engineDamagePct: 0, bottomTorn: false, gunsLost };
}

export function stored(figures: Figures, { torpedoesCarried }: ShipInReach): Figures {
  return { ...figures, coalPct: 100, shellPct: 100, torpedoes: torpedoesCarried, casualties: 0 };
}

/** The first of its names that the side has not used. */
export function freeNameOf({ names }: Design, ships: readonly ShipInReach[]): string {
  return names.find((name) => !ships.some((ship) => ship.name === name)) ?? '';
}

export function wantsPlace({ deed, sky }: Form): boolean {
  if (deed === 'weather') return sky.change !== 'wind' && sky.change !== 'clear';
  return deed === 'move' || deed === 'add';
}

const NO_SHIP = 'Choose a ship.';
const NO_PLACE = 'Choose a place.';

function moveOf({ shipId, forceId, to }: Form): Ruling | string {
  if (shipId !== null) return to ? { kind: 'move ship', shipId, to } : NO_PLACE;
  if (forceId === null) return 'Choose a force or a ship.';
  return to && !('forceId' in to) ? { kind: 'move force', forceId, to } : NO_PLACE;
}

function additionOf({ side, design, name, forceName, to }: Form, reach: Reach): Ruling | string {
  const shipClass = reach.designs[design]?.shipClass;
  if (shipClass === undefined) return 'Choose a class.';
  if (name.trim() === '') return 'Give her a name.';
  if (!to) return NO_PLACE;
  return { kind: 'add', side, shipClass, name, to, forceName: forceName.trim() || undefined };
}

function weatherOf({ sky, to }: Form, { systems }: Reach): Ruling | string {
  const { change, fromDeg, hours, radiusNm, courseDeg, speedKn } = sky;
  if (change === 'wind') return { kind: 'wind', fromDeg, force: sky.windForce, hours };
  if (change === 'clear') {
    if (systems.length === 0) return 'The sky is clear already.';
    return { kind: 'clear weather', centre: systems[sky.system]?.centre ?? null };
  }
  if (!to || !('position' in to)) return NO_PLACE;
  const [centre, drift] = [to.position, { courseDeg, speedKn }];
  return { kind: 'weather', weather: change, centre, radiusNm, hours, drift, force: sky.galeForce };
}

/** The ruling, or else what it still lacks. */
export function rulingOf(form: Form, reach: Reach): Ruling | string {
  const { shipId, figures, how } = form;
  switch (form.deed) {
    case 'move':
      return moveOf(form);
    case 'condition':
      return shipId !== null && figures ? { kind: 'condition', shipId, figures } : NO_SHIP;
    case 'add':
      return additionOf(form, reach);
    case 'remove':
      return shipId === null ? NO_SHIP : { kind: 'remove', shipId, how };
    case 'weather':
      return weatherOf(form, reach);
  }
}
