import { minutesInDay, minutesInHour } from 'date-fns/constants';
import type {
  ClassPlate,
  Desk,
  ForceView,
  Lexicon,
  ShipSheet,
  ShipView,
  View,
} from '../../electron/api/types.ts';
import { dutyOf } from '../chart/forces/wording.ts';
import { portName } from '../chart/places.ts';
import { counted, particulars, shortDay, when } from '../words.ts';

const LOW_SHELL_PCT = 50;

export function hullPctOf({ condition }: ShipView): number {
  return Math.round(100 * (1 - condition.hullDamage));
}

export function riggingPctOf({ condition }: ShipView): number {
  return Math.round(100 * (1 - condition.engineDamage));
}

export function days(minutes: number): string {
  if (minutes < minutesInDay) return counted(Math.ceil(minutes / minutesInHour), 'hour');
  return counted(Math.round(minutes / minutesInDay), 'day');
}

export function tons(weightT: number): string {
  return `${Math.round(weightT).toLocaleString('en-GB')} tons`;
}

/** "Leda class frigate · 38 guns · ship rig · 1,071 tons burthen". */
export function classInWords({ name, type, sail, displacementT }: ClassPlate): string {
  if (!sail) return particulars(`${name} class ${type}`, tons(displacementT));
  const isRigNamed = type === sail.rig || type.startsWith(sail.rig);
  return particulars(
    `${name} class ${type}`,
    counted(sail.ratedGuns, 'gun'),
    !isRigNamed && `${sail.rig} rig`,
    `${tons(sail.burthenT)} burthen`,
  );
}

function isEmpty({ coalT, coalPct }: ShipView): boolean {
  return coalT === 0 && coalPct === 0;
}

/** The one thing about her that most needs the player's eye. */
export function troubleOf(
  ship: ShipView,
  sheet: ShipSheet | undefined,
  words: Lexicon,
): string | null {
  if (sheet?.crippled) return 'Crippled';
  if (isEmpty(ship)) return `No ${words.fuel}`;
  if (ship.needsDock) return 'Damaged';
  if (ship.shellPct === 0) return `No ${words.shell}`;
  return ship.shellPct < LOW_SHELL_PCT ? `Low ${words.shell}` : null;
}

export function anachronismInWords({ anachronism }: ShipSheet): string | null {
  if (!anachronism) return null;
  const doubt = anachronism.recalled ? ' (a date recalled, not checked)' : '';
  return `The real ${anachronism.ship} was not completed until ${anachronism.completed}${doubt}.`;
}

/** What a force is doing, with whatever runs by itself told first. */
export function businessOf(desk: Desk, force: ForceView): { text: string; urgent: boolean } {
  const { view } = desk;
  const { errands, tows, stays } = view.fleet;
  const mine = ({ forceId }: { forceId: string }): boolean => forceId === force.id;
  const [errand, tow, stay] = [errands.find(mine), tows.find(mine), stays.find(mine)];
  if (stay)
    return { text: `Interned unless it sails by ${when(stay.until, view.now)}`, urgent: true };
  if (tow && !force.inAction) {
    const port = portName(view, tow.port);
    const due = `Adrift. ${view.has.engines ? 'Tugs' : 'Boats'} from ${port} due ${when(tow.due, view.now)}`;
    return { text: tow.due > view.now ? due : `In tow for ${port}`, urgent: true };
  }
  if (!errand || force.inAction) return { text: dutyOf(desk, force), urgent: force.inAction };
  const { kind, port, belongsTo } = errand;
  const back = belongsTo?.id === force.id ? 'Going back to its station' : null;
  const text = {
    'to dock': `For the dockyard at ${portName(view, port ?? force.home)}`,
    rejoining: back ?? `To join ${belongsTo?.name ?? 'her base’s patrol'}`,
    helping: 'Sent to give a tow',
  }[kind];
  return { text, urgent: false };
}

/** Where a ship is that is in no force on the chart. */
export function absenceOf(view: View, shipId: string): string | null {
  const berth = view.fleet.berths.find(({ ship }) => ship.id === shipId);
  if (berth) {
    const where = berth.inDock ? 'In dock' : 'Waiting for a dock';
    return `${where} at ${portName(view, berth.port)}, ready ${shortDay(berth.ready)}`;
  }
  const batch = view.fleet.reinforcements.find(({ ships }) =>
    ships.some(({ id }) => id === shipId),
  );
  return batch ? `Due at ${portName(view, batch.port)} on ${shortDay(batch.due)}` : null;
}

export interface Station {
  title: string;
  forces: ForceView[];
}

/** Forces at sea come first. The rest are port by port, so that those in company are together. */
export function stationsOf(view: View): Station[] {
  const ports = new Set(view.forces.flatMap(({ port }) => port ?? []));
  const inPort = [...ports].map((port) => ({ port, title: portName(view, port) }));
  return [
    { port: null, title: 'At sea' },
    ...inPort.toSorted((a, b) => a.title.localeCompare(b.title, 'en')),
  ]
    .map(({ port, title }) => ({
      title,
      forces: view.forces.filter((force) => force.port === port),
    }))
    .filter(({ forces }) => forces.length > 0);
}
