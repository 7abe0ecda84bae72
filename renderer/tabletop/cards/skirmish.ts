/** A ship's or battery's record card under the skirmish rules. */
import type { GunPlace, Piece, Section, ShipPiece } from '../../../electron/api/types.ts';
import { capital, counted, particulars } from '../../words.ts';
import type { Armament, Track } from './track.ts';

const POINTS_A_BOX = 5;
const SECTIONS: Section[] = ['port', 'starboard', 'bow', 'stern', 'rigging'];

/** Each box bears the points lost when it is crossed, so that each tenth calls for its roll (SKM-9). */
function pointsTrack(name: string, points: number, lost: number): Track {
  return {
    name,
    boxes: Math.ceil(points / POINTS_A_BOX),
    ticked: Math.floor(lost / POINTS_A_BOX),
    legend: (box) => String(Math.min(points, (box + 1) * POINTS_A_BOX)),
    ...(lost > 0 && { note: `${lost} lost` }),
  };
}

export function skirmishSoundnessOf(piece: Piece): Track[] {
  const shown = piece.rated.under?.skirmish;
  if (shown?.kind === 'site' && piece.kind === 'site') {
    return [pointsTrack('Works', shown.points, Math.round(piece.condition.damage * shown.points))];
  }
  const state = piece.kind === 'ship' ? piece.damage.under?.skirmish : undefined;
  if (shown?.kind !== 'ship' || state?.kind !== 'ship') return [];
  return SECTIONS.map((each) => pointsTrack(capital(each), shown.points[each], state.damage[each]));
}

export function skirmishArmamentOf(piece: Piece): Armament[] {
  const states = piece.kind === 'ship' ? piece.damage.under?.skirmish?.guns : [];
  const guns = (piece.rated.under?.skirmish?.guns ?? []).map((gun, nth) => ({
    ...gun,
    wrecked: states?.[nth]?.wrecked ?? false,
  }));
  const kinds = <Key extends keyof GunPlace>(among: typeof guns, key: Key): GunPlace[Key][] => [
    ...new Set(among.map((gun) => gun[key])),
  ];
  return kinds(guns, 'type').map((type) => {
    const alike = guns.filter((gun) => gun.type === type);
    const tracks = kinds(alike, 'mount').map((mount) => {
      const row = alike.filter((gun) => gun.mount === mount);
      return {
        name: capital(mount),
        boxes: row.length,
        ticked: row.filter((gun) => gun.wrecked).length,
      };
    });
    return { title: `${alike.length} × ${type}`, detail: '', tracks, inOneLine: true };
  });
}

export function skirmishParticularsOf({ rated, crew }: ShipPiece): [string, string][] {
  const shown = rated.under?.skirmish;
  if (shown?.kind !== 'ship') return [];
  const { size, lengthCm, moveCm, oars, menAFigure } = shown;
  return [
    ['Size', `${capital(size)}, ${lengthCm} cm`],
    ['Move', `${moveCm} cm`],
    ['Oars', oars > 0 ? String(oars) : 'None'],
    ['Crew', capital(crew)],
    ['A figure is', menAFigure < 1.5 ? 'one man' : `${Math.round(menAFigure)} men`],
  ];
}

/** What she brings from the screen, beyond what the boxes show. */
export function skirmishTroublesOf({ damage }: ShipPiece): string {
  const state = damage.under?.skirmish;
  if (state?.kind !== 'ship') return '';
  return particulars(
    state.sinksIn !== null && `sinks in ${counted(state.sinksIn, 'turn')}`,
    state.aground && 'aground',
    state.cableCut && 'cable cut',
  );
}
