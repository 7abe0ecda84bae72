/** A piece as a turn leaves it, with its people, as a model to draw. */
import type { GunPlace, GunState, Replay, SkirmishShip } from '../../../../electron/api/types.ts';
import type { Trim } from '../../sailing/ship/rig.ts';
import { bearingOf } from '../../shapes.ts';
import { turnAt } from '../../timeline.ts';
import { headOf, isAble, pieceOf, stateAt, turnOf, type Man, type ShipState } from '../record.ts';
import { gunName, manInWords, quartersLost } from '../wording.ts';
import type { DeckFigure, DeckModel, GunState as GunLook } from './model.ts';
import { facingOf, gunOf, LOOKS, outboardDeg, spotOf, STATES } from './of-ship.ts';

/** Enough for topsails and jibs. Courses would hide the deck, and were clewed up in action. */
const FIGHTING_SAIL = 0.5;

export function gunLookOf({ wrecked, loading }: GunState, manned: boolean): GunLook {
  if (wrecked) return 'dismounted';
  if (!manned) return 'unmanned';
  return loading > 0 ? 'reloading' : 'loaded';
}

function facingAt(man: Man, guns: readonly GunPlace[], deck: readonly Man[]): number {
  const gun = guns[man.gun ?? -1];
  if (man.task === 'guns' && gun) return facingOf(gun);
  if (man.task === 'oars') return 180;
  if (man.task === 'small arms' || man.task === 'boarding') return outboardDeg(man);
  const foe =
    man.task === 'melee' && deck.find((other) => other.side !== man.side && isAble(other));
  return foe ? bearingOf(spotOf(man), spotOf(foe)) - 90 : 0;
}

export function figureOf(man: Man, ownSide: number, facingDeg = 0): DeckFigure {
  return {
    key: String(man.figure),
    at: spotOf(man),
    facingDeg,
    look: LOOKS[man.role],
    state: STATES[man.health],
    own: man.side === ownSide,
    title: manInWords(man),
  };
}

/** The rules count only points of rigging. Her masts are drawn as falling from aft forward. */
function trimOf(ship: SkirmishShip, state: ShipState, rowing: boolean): Trim | null {
  const lost = quartersLost(state.damage.rigging, ship.points.rigging);
  const left = Math.ceil((ship.masts * (4 - lost)) / 4);
  const still = rowing || state.anchored || state.aground || state.lost === 'struck';
  if (ship.masts === 0) return null;
  return {
    rig: ship.rig,
    standing: Array.from({ length: ship.masts }, (_, mast) => mast < left),
    canvas: still ? 0 : FIGHTING_SAIL,
    windOffBowDeg: null,
  };
}

/** Her trim is for a calm: whoever knows her course and the wind braces her yards. */
export function modelAt(
  replay: Replay,
  place: number,
  turn: number,
  men: readonly Man[],
  ownSide: number,
): DeckModel | undefined {
  const [piece, state] = [pieceOf(replay, place), stateAt(replay, place, turn)];
  if (!piece || !state) return undefined;
  const deck = men.filter(({ on }) => on === place);
  const rowers = deck.filter((man) => man.task === 'oars' && isAble(man)).length;
  const guns = piece.guns.map((gun, at) => {
    const now = state.guns[at] ?? { loading: 0, wrecked: false };
    const look = gunLookOf(
      now,
      deck.some((man) => man.gun === at && isAble(man)),
    );
    const empty = now.loading > 0;
    const words = look === 'unmanned' ? `${empty ? 'empty' : 'loaded'}, and unmanned` : look;
    return {
      ...gunOf(gun),
      state: look,
      empty,
      title: `${gunName(piece.guns, at)}: ${words}`,
    };
  });
  const model: DeckModel = {
    lengthCm: piece.lengthCm,
    beamCm: piece.beamCm,
    open: true,
    oarsASide: piece.kind === 'boat' ? Math.ceil(rowers / 2) : rowers,
    trim: null,
    guns,
    figures: deck.map((man) => figureOf(man, ownSide, facingAt(man, piece.guns, deck))),
  };
  if (piece.kind !== 'ship' || state.kind !== 'ship') return model;
  const share = (section: keyof ShipState['damage']): number =>
    Math.min(1, state.damage[section] / piece.points[section]);
  const rowed = turnOf(turnAt(replay, turn)).tracks.some(
    ({ ship, manner }) => ship === place && manner === 'rowing',
  );
  return {
    ...model,
    boats: turnOf(turnAt(replay, turn)).boats.flatMap(({ state, ship }, at) =>
      state === 'stowed' && ship === place ? (headOf(replay).boats[at]?.name ?? []) : [],
    ),
    open: replay.ships[place]?.type === 'gunboat',
    trim: trimOf(piece, state, rowed || rowers > 0),
    harm: {
      port: share('port'),
      starboard: share('starboard'),
      bow: share('bow'),
      stern: share('stern'),
      rigging: share('rigging'),
    },
    colours: state.lost === 'taken' ? 'prize' : state.lost === 'struck' ? 'struck' : 'flying',
  };
}
