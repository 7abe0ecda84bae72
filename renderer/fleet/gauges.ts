import type { ClassPlate, Lexicon, ShipSheet, ShipView } from '../../electron/api/types.ts';
import { calibre, capital, counted, particulars } from '../words.ts';
import { hullPctOf, riggingPctOf, tons } from './wording.ts';

/** One line of a ship's state: how much of something she has left, and the same in words. */
export interface Gauge {
  title: string;
  pct: number;
  text: string;
}

type Sail = NonNullable<ClassPlate['sail']>;

function shareOf(left: number, full: number): number {
  return Math.round((100 * left) / full);
}

function poundersOf({ condition }: ShipView, { guns }: Sail): Gauge[] {
  return guns.map(({ count, pounds, kind }, place) => {
    const left = count - (condition.gunsLost[place] ?? 0);
    const all = counted(count, kind === 'long' ? 'long gun' : kind);
    return {
      title: `${pounds}-pounder`,
      pct: shareOf(left, count),
      text: left < count ? `${left} of ${all}` : all,
    };
  });
}

function riggingOf(ship: ShipView, { masts, oars }: Sail): Gauge {
  const { mastsLost = 0, rudderLost = false } = ship.condition;
  const pct = riggingPctOf(ship);
  return {
    title: 'Rigging',
    pct,
    text: particulars(
      pct === 100 ? 'Sound' : `${pct}%`,
      mastsLost > 0 ? `${mastsLost} of ${counted(masts, 'mast')} gone` : counted(masts, 'mast'),
      rudderLost && 'no rudder',
      oars > 0 && counted(oars, 'oar'),
    ),
  };
}

function batteriesOf({ condition }: ShipView, { batteries, outfit }: ClassPlate): Gauge[] {
  return batteries.map(({ count, calibreMm }, place) => {
    const guns = count - (condition.gunsLost[place] ?? 0);
    const carried = outfit.rounds[place] ?? 0;
    const rounds = Math.max(0, carried - (condition.roundsFired[place] ?? 0));
    return {
      title: calibre(calibreMm),
      pct: Math.min(shareOf(guns, count), shareOf(rounds, carried)),
      text: particulars(
        guns < count ? `${guns} of ${counted(count, 'gun')}` : counted(count, 'gun'),
        `${rounds.toLocaleString('en-GB')} rounds`,
      ),
    };
  });
}

export function gaugesOf(
  ship: ShipView,
  sheet: ShipSheet,
  plate: ClassPlate,
  words: Lexicon,
): Gauge[] {
  const { sail } = plate;
  const { condition, complement, torpedoes, cargoT } = ship;
  const hullPct = hullPctOf(ship);
  const men = complement - condition.casualties;
  const speedKn = Number((plate.speedKn * (1 - condition.engineDamage)).toFixed(1));
  const carried = plate.outfit.torpedoes;
  const gauges = [
    {
      title: 'Hull',
      pct: hullPct,
      text: particulars(
        hullPct === 100 ? 'Sound' : `${hullPct}%`,
        condition.bottomTorn && 'bottom torn',
        sheet.patching && 'patching',
      ),
    },
    sail
      ? riggingOf(ship, sail)
      : {
          title: 'Engines',
          pct: shareOf(speedKn, plate.speedKn),
          text: particulars(
            speedKn < plate.speedKn ? `${speedKn} of ${plate.speedKn} knots` : `${speedKn} knots`,
            sheet.wearPct > 0 && `${sheet.wearPct}% worn`,
          ),
        },
    !ship.burnsNoCoal && {
      title: capital(words.fuel),
      pct: ship.coalPct,
      text: particulars(`${ship.coalPct}%`, !sail && tons(ship.coalT)),
    },
    sheet.holdT > 0 && {
      title: 'Cargo',
      pct: shareOf(cargoT, sheet.holdT),
      text: sail
        ? `${shareOf(cargoT, sheet.holdT)}% full of ${words.fuel}`
        : `${tons(cargoT)} of ${words.fuel}`,
    },
    ...(sail ? poundersOf(ship, sail) : batteriesOf(ship, plate)),
    sail !== undefined &&
      ship.guns > 0 && {
        title: capital(words.shell),
        pct: ship.shellPct,
        text: `${ship.shellPct}%`,
      },
    carried > 0 && {
      title: 'Torpedoes',
      pct: shareOf(torpedoes, carried),
      text: `${torpedoes} of ${carried}`,
    },
    {
      title: 'Men',
      pct: shareOf(men, complement),
      text: men < complement ? `${men} of ${complement}` : String(men),
    },
  ];
  return gauges.filter((gauge) => gauge !== false);
}
