import type { ClassPlate, ShipSheet, ShipView } from '../../electron/api/types.ts';
import { calibre, counted, particulars } from '../words.ts';
import { hullPctOf, tons } from './wording.ts';

/** One line of a ship's state: how much of something she has left, and the same in words. */
export interface Gauge {
  title: string;
  pct: number;
  text: string;
}

function shareOf(left: number, full: number): number {
  return Math.round((100 * left) / full);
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

export function gaugesOf(ship: ShipView, sheet: ShipSheet, plate: ClassPlate): Gauge[] {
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
    {
      title: 'Engines',
      pct: shareOf(speedKn, plate.speedKn),
      text: particulars(
        speedKn < plate.speedKn ? `${speedKn} of ${plate.speedKn} knots` : `${speedKn} knots`,
        sheet.wearPct > 0 && `${sheet.wearPct}% worn`,
      ),
    },
    !ship.burnsNoCoal && {
      title: 'Coal',
      pct: ship.coalPct,
      text: `${ship.coalPct}% · ${tons(ship.coalT)}`,
    },
    sheet.holdT > 0 && {
      title: 'Cargo',
      pct: shareOf(cargoT, sheet.holdT),
      text: `${tons(cargoT)} of coal`,
    },
    ...batteriesOf(ship, plate),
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
