import type { Desk, ForceView, View, Voiced, WordedReport } from '../../electron/api/types.ts';
import { keysOf } from '../choices.ts';
import { hasBeenTold } from '../signals/held.ts';

interface Terms {
  label: string;
  /** What the force will do, in a sentence. */
  means: string;
  needs:
    'a route' | 'a place' | 'a port' | 'a force' | 'a force and a place' | 'a report' | 'nothing';
  /** What a click on the chart does. */
  hint: string | null;
}

/** FOR-1: everything that a force can be sent to do. */
export const PURPOSES = {
  sail: {
    label: 'Sail',
    means: 'Follow the route into port, or wait at its end.',
    needs: 'a route',
    hint: 'Click to add a waypoint, or on a port to end there.',
  },
  patrol: {
    label: 'Patrol',
    means: 'Go round the waypoints until further orders, coaling when need be.',
    needs: 'a route',
    hint: 'Click two or more places to patrol between.',
  },
  sweep: {
    label: 'Sweep',
    means: 'Search along the route in line abreast, and return.',
    needs: 'a route',
    hint: 'Click along the line to be searched.',
  },
  anchor: {
    label: 'Anchor',
    means: 'Lie at the last waypoint, burning little coal.',
    needs: 'a place',
    hint: 'Click where to anchor.',
  },
  rendezvous: {
    label: 'Meet',
    means: 'Both steer for the place; the first waits.',
    needs: 'a force and a place',
    hint: 'Click where the two are to meet.',
  },
  escort: {
    label: 'Escort',
    means: 'Join another force, and steam and fight with it.',
    needs: 'a force',
    hint: null,
  },
  intercept: {
    label: 'Intercept',
    means: 'Get ahead of a reported enemy, and search back along his way.',
    needs: 'a report',
    hint: null,
  },
  shadow: {
    label: 'Shadow',
    means: 'Find a reported enemy, and follow him out of range.',
    needs: 'a report',
    hint: null,
  },
  bombard: {
    label: 'Bombard',
    means: 'Fight an enemy port’s batteries, and return.',
    needs: 'a port',
    hint: 'Click any waypoints, and then the port to bombard.',
  },
  'lay mines': {
    label: 'Lay mines',
    means: 'Lay every mine at the last waypoint, and return.',
    needs: 'a place',
    hint: 'Click where to lay the field. Zoom in to place it exactly.',
  },
  'sweep mines': {
    label: 'Sweep mines',
    means: 'Clear the water round the last waypoint, and return.',
    needs: 'a place',
    hint: 'Click the water to be swept.',
  },
  'break out': {
    label: 'Break out',
    means: 'Leave the chart by its way out, to raid trade on the ocean.',
    needs: 'nothing',
    hint: 'Click any waypoints on the way north.',
  },
} as const satisfies Record<string, Terms>;

export type Purpose = keyof typeof PURPOSES;

type Named = Pick<Terms, 'label' | 'means'>;

/** Where a voice has other words for them. */
const REWORDED: Voiced<Partial<Record<Purpose, Partial<Named>>>> = {
  steam: {},
  sail: {
    patrol: {
      label: 'Cruise',
      means: 'Go round the waypoints until further orders, victualling when need be.',
    },
    sweep: { label: 'Look out', means: 'Spread the ships, search along the route, and return.' },
    anchor: { means: 'Lie at anchor at the last waypoint.' },
    escort: { means: 'Join another force, and sail and fight with it.' },
  },
};

export function purposeInWords({ words }: View, purpose: Purpose): Named {
  return { ...PURPOSES[purpose], ...REWORDED[words.voice][purpose] };
}

/** The forces that this one could meet, or escort. */
export function consortsOf({ forces }: View, force: ForceView, purpose: Purpose): ForceView[] {
  const escorts = ({ order }: ForceView): boolean =>
    order.kind === 'escort' && order.forceId === force.id;
  if (purpose === 'escort' && forces.some(escorts)) return [];
  return forces.filter(
    ({ id, pool, inAction, order, calling }) =>
      id !== force.id &&
      pool === null &&
      (!calling || (purpose === 'escort' && calling.kind !== 'privateer')) &&
      !inAction &&
      !(purpose === 'escort' && order.kind === 'escort'),
  );
}

/** Those of ships at sea that the force has been told of, newest first. */
export function quarriesOf({ plot }: Desk, force: ForceView): WordedReport[] {
  return plot.reports.filter((report) => report.atSea && hasBeenTold(report, force.id));
}

/** Only what the force is fitted for, and has something to do it to. */
export function purposesOf(desk: Desk, force: ForceView): Purpose[] {
  if (force.calling) return ['sail', 'anchor'];
  const { view } = desk;
  const { mines = 0, sweepers = 0, canBombard = false } = view.tasks.outfits[force.id] ?? {};
  const hasQuarry = quarriesOf(desk, force).length > 0;
  const possible: Partial<Record<Purpose, boolean>> = {
    rendezvous: consortsOf(view, force, 'rendezvous').length > 0,
    escort: consortsOf(view, force, 'escort').length > 0,
    intercept: hasQuarry,
    shadow: hasQuarry,
    bombard: canBombard && view.tasks.targets.length > 0,
    'lay mines': mines > 0,
    'sweep mines': sweepers > 0,
    'break out':
      view.war.atlantic.open && force.ships.every(({ type }) => type.endsWith('cruiser')),
  };
  return keysOf(PURPOSES).filter((purpose) => possible[purpose] ?? true);
}
