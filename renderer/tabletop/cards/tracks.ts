import type { OwnValue, Piece, ShipPiece, SitePiece } from '../../../electron/api/types.ts';
import { figure } from '../../battle/wording.ts';
import { starOn } from '../../room/unsourced.ts';
import { calibreBothWays, capital, particulars } from '../../words.ts';
import {
  sailingArmamentOf,
  sailingParticularsOf,
  sailingSoundnessOf,
  sailingTroublesOf,
} from './sailing.ts';
import {
  skirmishArmamentOf,
  skirmishParticularsOf,
  skirmishSoundnessOf,
  skirmishTroublesOf,
} from './skirmish.ts';
import type { Armament, Track } from './track.ts';

const HULL_BOXES = 20;
const AMMUNITION_BOXES = 10;
const COMPARTMENTS = ['port bow', 'starboard bow', 'port quarter', 'starboard quarter'];
const FLOODS = ['dry', 'light', 'medium', 'heavy', 'severe'];
const TROUBLES = {
  steering: 'steering jammed',
  bridge: 'bridge wrecked',
  aground: 'aground',
  'bottom torn': 'bottom torn',
  heeled: 'heeled',
};
/** With more lines of own fields than this, a card takes the page's width, so as to fit its height. */
const MOST_LINES_ON_A_NARROW_CARD = 20;
const CHARACTERS_IN_A_LINE = 25;
const CHARACTERS_IN_A_NAME_LINE = 10;
const BOXES_IN_A_LINE = 20;

function percentTrack(name: string, damage: number): Track {
  const step = 100 / HULL_BOXES;
  // The last box is her end, so it is crossed only when she is gone.
  const ticked =
    damage >= 1 ? HULL_BOXES : Math.min(HULL_BOXES - 1, Math.round(damage * HULL_BOXES));
  return { name, boxes: HULL_BOXES, ticked, legend: (box) => String((box + 1) * step) };
}

export function soundnessOf(piece: Piece): Track[] {
  if (piece.company) return skirmishSoundnessOf(piece);
  if (piece.kind === 'site') return [percentTrack('Damage %', piece.condition.damage)];
  if (piece.shipClass.sail) return sailingSoundnessOf(piece);
  const { hullDamage, engineDamage } = piece.condition;
  const knots = Math.round(piece.shipClass.speedKn);
  const ticked = knots - Math.round(piece.shipClass.speedKn * (1 - engineDamage));
  return [
    percentTrack('Hull %', hullDamage),
    { name: 'Knots', boxes: knots, ticked, legend: (box) => String(knots - box) },
  ];
}

function shellsOf({ outfit, condition }: ShipPiece, place: number): Track {
  const carried = outfit.rounds[place] ?? 0;
  const fired = condition.roundsFired[place] ?? 0;
  const ticked = carried > 0 ? Math.floor((AMMUNITION_BOXES * fired) / carried) : 0;
  const note = `${figure(Math.max(0, carried - fired))} of ${figure(carried)} left`;
  return { name: 'Shells', boxes: AMMUNITION_BOXES, ticked, note };
}

function torpedoesOf({ shipClass, outfit, condition }: ShipPiece): Armament[] {
  if (!shipClass.torpedoTubes) return [];
  const { count, calibreMm } = shipClass.torpedoTubes;
  const track = { name: 'Torpedoes', boxes: outfit.torpedoes, ticked: condition.torpedoesFired };
  const title = `${count} × ${calibreBothWays(calibreMm)} ${count === 1 ? 'tube' : 'tubes'}${starOn(shipClass, 'torpedoTubes')}`;
  return [{ title, detail: '', tracks: track.boxes > 0 ? [track] : [] }];
}

/** The weight of an iron ball goes with the cube of the bore. */
function poundsOf(calibreMm: number): number {
  const eighteenPounderMm = 134;
  return Math.round(18 * (calibreMm / eighteenPounderMm) ** 3);
}

export function armamentOf(piece: Piece): Armament[] {
  if (piece.company) return skirmishArmamentOf(piece);
  if (piece.kind === 'ship' && piece.shipClass.sail)
    return sailingArmamentOf(piece, piece.shipClass);
  const star = piece.kind === 'ship' ? starOn(piece.shipClass, 'batteries') : '';
  const guns = piece.rated.batteries.map((battery, place): Armament => {
    const { calibreMm, guns: mounted, size, rateOfFire, penetration } = battery;
    const lost = piece.kind === 'ship' ? piece.condition.gunsLost[place] : piece.condition.gunsLost;
    const track = { name: 'Guns', boxes: mounted.length, ticked: lost ?? 0 };
    // The sailing rules rate a shore gun against no armour.
    if (piece.kind === 'site' && penetration.length === 0) {
      return {
        title: `${mounted.length} × ${poundsOf(calibreMm)}-pdr`,
        detail: '',
        tracks: [track],
      };
    }
    return {
      title: `${mounted.length} × ${calibreBothWays(calibreMm)}${star}`,
      detail: `Size ${size} · rate ${rateOfFire} · pierces ${penetration.join('-')}`,
      tracks: piece.kind === 'ship' ? [track, shellsOf(piece, place)] : [track],
    };
  });
  return piece.kind === 'ship' ? [...guns, ...torpedoesOf(piece)] : guns;
}

export function particularsOf(piece: ShipPiece): [string, string][] {
  const { shipClass, rated, crew, condition } = piece;
  if (piece.company) return skirmishParticularsOf(piece);
  if (shipClass.sail) return sailingParticularsOf(piece, shipClass);
  const { displacementT, lengthM, speedKn, beltMm, deckMm, armour, complement } = shipClass;
  const star = (name: string): string => starOn(shipClass, name);
  const plate = armour === 'none' ? '' : ` ${capital(armour)}${star('armour')}`;
  const aboard = complement - condition.casualties;
  return [
    ['Tons', `${figure(displacementT)}${star('displacementT')} (Size ${rated.size})`],
    ['Length', `${lengthM} m${star('lengthM')}`],
    ['Speed', `${speedKn} kn${star('speedKn')}`],
    ['Belt', beltMm > 0 ? `${beltMm} mm${star('beltMm')}${plate}` : `None${star('beltMm')}`],
    ['Deck', (deckMm > 0 ? `${deckMm} mm` : 'None') + star('deckMm')],
    [
      'Crew',
      `${aboard}${aboard < complement ? ` of ${complement}` : ''}${star('complement')}, ${crew}`,
    ],
  ];
}

export function siteParticularsOf({ rated }: SitePiece): string {
  if (rated.under?.skirmish && rated.type === 'battery') return 'An earthwork';
  if (rated.type !== 'battery') return 'Unfortified';
  return rated.size > 0 ? `Fortified, Size ${rated.size}` : 'Fortified';
}

/** What is wrong with her, beyond what the boxes show. */
export function troublesOf(piece: ShipPiece): string {
  if (piece.company) return skirmishTroublesOf(piece);
  if (piece.shipClass.sail) return sailingTroublesOf(piece);
  const { damage, condition } = piece;
  const { flooding = [], listDeg = 0, fires = 0, troubles = [] } = damage;
  const named = troubles.map((trouble) => TROUBLES[trouble]);
  return particulars(
    fires > 0 && (fires === 1 ? 'on fire' : `${fires} fires`),
    ...flooding.map(
      (level, place) =>
        level > 0 && `${FLOODS[level] ?? ''} flooding, ${COMPARTMENTS[place] ?? ''}`,
    ),
    listDeg !== 0 &&
      `listing ${Math.abs(Math.round(listDeg))}° to ${listDeg > 0 ? 'starboard' : 'port'}`,
    ...new Set([...named, condition.bottomTorn && TROUBLES['bottom torn']]),
  );
}

export function needsWideCard(values: OwnValue[]): boolean {
  const lines = values.map(({ name, track, shown }) =>
    Math.ceil(
      Math.max(
        name.length / CHARACTERS_IN_A_NAME_LINE,
        track ? track.boxes / BOXES_IN_A_LINE : shown.length / CHARACTERS_IN_A_LINE,
      ),
    ),
  );
  return lines.reduce((total, each) => total + each, 0) > MOST_LINES_ON_A_NARROW_CARD;
}
