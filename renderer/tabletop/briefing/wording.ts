import type {
  BriefedSide,
  Briefing,
  GroundScale,
  Piece,
  ShipPiece,
  SitePiece,
} from '../../../electron/api/types.ts';
import { rateInWords } from '../../room/frigate/wording.ts';
import { capital, clock, compassPoint, duration, LIGHTS, particulars } from '../../words.ts';
import { bothWays, degrees, onTape } from './measures.ts';

const SEAS = ['flat calm', 'calm', 'smooth', 'slight', 'moderate', 'rough'];
const AIMS: Record<BriefedSide['aim'], string> = {
  fight: 'Means to fight.',
  escape: 'Means to get away.',
  bombard: 'Has come to bombard the coast.',
};
const YARDS_PER_NM = 1852 / 0.9144;

export const FATES = {
  afloat: '',
  aground: 'Aground',
  sunk: 'Sunk',
  scuttled: 'Scuttled',
  wrecked: 'Wrecked',
  struck: 'Surrendered',
};

function changeOfLight(briefing: Briefing, scale: GroundScale): [string, string] {
  const { nightfall, daybreak, light, at } = briefing;
  const change = nightfall ?? daybreak;
  if (!change) return ['Dusk', light === 'dark' ? 'It is dark already' : 'Not in this battle'];
  const { inMin, visibilityYd } = change;
  const when = `in ${duration(inMin)}, at ${clock(at + inMin)}`;
  const then = `Then ${bothWays(visibilityYd, scale)} can be seen`;
  return nightfall ? ['Dusk', `Dark ${when}. ${then}`] : ['Dawn', `Day ${when}. ${then}`];
}

export function conditionsOf(briefing: Briefing, scale: GroundScale): [string, string][] {
  const { light, sky, moon, wind, seaState, visibilityYd } = briefing;
  const moonlight = moon > 0 ? `moon ${Math.round(100 * moon)}% full` : 'no moon';
  return [
    ['Light', particulars(LIGHTS[light], light !== 'day' && moonlight, sky !== 'clear' && sky)],
    ['Visibility', bothWays(visibilityYd, scale)],
    ['Wind', `Force ${wind.force}, from ${degrees(wind.fromDeg)} (${compassPoint(wind.fromDeg)})`],
    ['Sea', `${capital(SEAS[seaState] ?? 'stormy')}, state ${seaState}`],
    changeOfLight(briefing, scale),
  ];
}

export function rulerOf({ bracketYd, sail, skirmish }: Briefing, scale: GroundScale): string {
  if (skirmish) {
    const metre = onTape(100 * skirmish.yardsPerCm, scale);
    return metre === '100 cm'
      ? 'This is the skirmish rules’ own scale'
      : `100 cm in the rules is ${metre} on your table`;
  }
  if (sail) {
    const bands = Object.entries(sail.bands).map(
      ([band, { toCm }]) => `${band} range, ${onTape(toCm * sail.yardsPerCm, scale)}`,
    );
    return particulars(`A cable is ${onTape(YARDS_PER_NM / 10, scale)}`, ...bands);
  }
  return particulars(
    `1,000 yards is ${onTape(1000, scale)}`,
    `a sea mile, ${onTape(YARDS_PER_NM, scale)}`,
    `a range bracket, ${onTape(bracketYd, scale)}`,
    `10 knots for 3 minutes, ${onTape(YARDS_PER_NM / 2, scale)}`,
  );
}

export function intentOf(side: BriefedSide): string {
  const { aim, breaksAtPct, surprised, withdrawing, pieces } = side;
  if (pieces.every(({ kind }) => kind === 'site')) return 'Holds the coast.';
  const breaking =
    breaksAtPct >= 100
      ? 'No loss will make it break off.'
      : `Breaks off once this battle has cost it ${breaksAtPct}% of its strength.`;
  const state = [surprised && 'Taken by surprise.', withdrawing && 'It has turned away.'];
  return [AIMS[aim], breaking, ...state].filter(Boolean).join(' ');
}

export function kindOf(piece: Piece): string {
  const { rated } = piece;
  if (piece.kind === 'ship' && piece.shipClass.sail) {
    return rateInWords(piece.shipClass.type, piece.shipClass.sail.ratedGuns);
  }
  if (piece.kind === 'ship') return `${rated.className} class ${rated.type}`;
  const { height = 'sea level', behindHill = false } = rated.shore ?? {};
  const where = height === 'sea level' ? 'at sea level' : `on a ${height}`;
  return `${capital(rated.type)} ${behindHill ? 'behind a hill' : where}`;
}

/** NSH-4. */
export function fieldOfFire({ rated }: SitePiece, scale: GroundScale): string {
  const [battery] = rated.batteries;
  const works = rated.under?.skirmish;
  if (works?.kind === 'site') return works.guns.length > 0 ? `Arc ${works.arcDeg}°` : '';
  if (!battery) return '';
  const blindYd = rated.shore?.blindYd ?? 0;
  return particulars(
    `Arc ${battery.guns[0]?.[1] ?? 0}°`,
    blindYd > 0 ? `blind within ${onTape(blindYd, scale)}` : 'no blind zone',
    `reaches ${onTape(battery.reachYd, scale)}`,
  );
}

/** How a ship lies as play begins: her knots, or under sail her canvas. */
export function wayOf({ speedKn, damage }: ShipPiece): string {
  const lying = damage.under?.skirmish;
  if (lying?.kind === 'ship') return lying.anchored ? 'At anchor' : 'Under way';
  const state = damage.under?.frigate;
  if (!state) return String(Math.round(speedKn));
  if (state.anchored) return 'At anchor';
  return capital(state.canvas);
}

export function harmOf(piece: Piece): string {
  const pct = (share: number): string => `${Math.max(1, Math.round(100 * share))}%`;
  if (piece.kind === 'site') {
    const { damage } = piece.condition;
    return damage > 0 ? `${pct(damage)} destroyed` : '';
  }
  const { hullDamage, engineDamage } = piece.condition;
  return particulars(
    FATES[piece.fate],
    piece.fix !== null && hullDamage > 0 && `hull −${pct(hullDamage)}`,
    piece.fix !== null &&
      engineDamage > 0 &&
      `${piece.shipClass.sail ? 'rigging' : 'speed'} −${pct(engineDamage)}`,
  );
}
