import { round } from '../../plane.ts';
import { controlsIn } from '../lever.ts';
import type { BattleOrder, Panel, Unit } from '../panel.ts';
import { POINT_DEG, POINTS_OF_SAIL, pointNamed, type PointOfSail } from '../sailing/wind.ts';
import { counted } from '../words.ts';
import { commandOf, enemyOf, handsOn, isBoarded, isGrappled, pieceAt, sideAt } from './battle.ts';
import type { Piece, Ship } from './battle.ts';
import { shipSought, stowedIn } from './boats.ts';
import { command } from './captain/captain.ts';
import { endOf } from './deck.ts';
import { limitCm } from './helm.ts';
import { captainLever, finerLevers, mainLevers, sideLevers } from './levers.ts';
import { usualGunOrders, usualOrders } from './orders.ts';
import type { Prospect, SkirmishPanel } from './parts.ts';
import type { Quarterdeck } from './play.ts';
import { whyNotOut } from './prizes.ts';
import { copyOf, prospectsOf } from './prospects.ts';
import { figureState, moveOf } from './record.ts';

function doingOf(deck: Quarterdeck, piece: Piece, prospect: Prospect | undefined): string {
  const { battle, tables } = deck;
  if (piece.kind === 'site' || !prospect) return 'At the guns';
  const { manner, movedCm, pointOfSail } = prospect;
  const far = `${round(movedCm)} cm ${pointNamed(endOf(prospect).courseDeg)}`;
  if (piece.kind === 'boat') {
    const deckFought = battle.figures.find(({ from }) => from === piece.place)?.on ?? null;
    if (deckFought !== null)
      return `Her people are fighting on board ${pieceAt(battle, deckFought).name}`;
    if (handsOn(battle, piece).length === 0) return 'Nobody at her oars';
    const sought = shipSought(deck, piece);
    if (movedCm === 0) return 'Lying on her oars';
    return sought ? `Pulling for ${sought.name}` : `Pulling ${far}`;
  }
  if (isBoarded(battle, piece)) return 'Repelling boarders';
  if (isGrappled(battle, piece)) return 'Grappled';
  if (piece.aground) return 'Aground';
  if (manner === 'weighing') return 'Weighing anchor';
  if (manner === 'swinging')
    return `Turning on her anchor, 45° in ${counted(tables.helm.swingTurns, 'turn')}`;
  if (manner === 'rowing') return movedCm > 0 ? `Rowing ${far}` : 'Lying on her oars';
  if (manner === 'sailing') return `Sailing ${far}, ${pointOfSail ?? ''}`;
  if (piece.orders.way === 'anchor') return 'At anchor';
  if (battle.wind.calm) return 'Becalmed';
  return pointOfSail === 'head to wind' ? 'Head to wind' : 'Lying to';
}

/** In a cutting-out, a prize says whether this move will bring her out. */
function outlookOf(deck: Quarterdeck, piece: Piece, prospect: Prospect | undefined): string {
  const isPrize = piece.kind === 'ship' && piece.lost === 'taken' && !piece.broughtOut;
  if (!isPrize || !prospect || deck.battle.terms.cuttingOut !== deck.side) return '';
  const why = whyNotOut(deck, piece, endOf(prospect).position);
  return why === null ? '. This brings her out' : `. Still ${why}`;
}

function polarOf(deck: Quarterdeck, ship: Ship): SkirmishPanel['polars'][number] {
  const { fromDeg } = deck.battle.wind;
  const points = POINTS_OF_SAIL.map((point, at) => [
    point,
    limitCm(deck, ship, fromDeg + at * POINT_DEG),
  ]);
  return { ship: ship.place, sailingCm: Object.fromEntries(points) as Record<PointOfSail, number> };
}

/** A side that began in its boats has them first, since its ships may have nothing to do. */
function unitsOf({ battle, side }: Quarterdeck): Piece[] {
  const pieces = commandOf(battle, side);
  if (!battle.terms.sides?.[side]?.boatsAway) return pieces;
  const isAway = (piece: Piece): boolean => piece.kind === 'boat' || piece.side !== side;
  return [...pieces.filter(isAway), ...pieces.filter((piece) => !isAway(piece))];
}

/** It is drawn from a copy, on which the side's captains have written the coming turn's orders. */
export function panelOf({ battle, tables, side }: Quarterdeck): Panel {
  const deck = { battle: copyOf(battle), tables, side };
  const doings = command(deck);
  const controls = controlsIn(sideLevers(deck));
  const pieces = unitsOf(deck);
  const levers = pieces.map((piece) => ({
    main: controlsIn([captainLever(piece), ...mainLevers(deck, piece)]),
    finer: controlsIn(finerLevers(deck, piece)),
  }));
  const { prospects, tracks } = prospectsOf(deck);
  const units = pieces.map((piece, at): Unit => {
    const prospect = prospects.find(({ ship }) => ship === piece.place);
    const { byCaptain } = piece.orders;
    const doing =
      (byCaptain ? doings.get(piece.place) : undefined) ?? doingOf(deck, piece, prospect);
    return {
      id: `${piece.kind}-${piece.place}`,
      name: piece.name,
      ships: [{ ship: piece.place, controls: levers[at]?.finer ?? [] }],
      byCaptain,
      doing: doing + outlookOf(deck, piece, prospect),
      controls: levers[at]?.main ?? [],
    };
  });
  const decks = prospects.map(({ ship }) => ship);
  return {
    controls,
    units,
    ghosts: prospects.map((plan) => ({ ...moveOf(deck, plan), plan })),
    under: {
      skirmish: {
        reckoned: commandOf(deck.battle, enemyOf(side)).flatMap(({ place, kind }) =>
          kind === 'site' ? [] : (tracks[place] ?? []),
        ),
        polars: pieces.flatMap((piece) => (piece.kind === 'ship' ? polarOf(deck, piece) : [])),
        figures: deck.battle.figures
          .filter(({ on }) => on !== null && decks.includes(on))
          .map((figure) => ({ ...figureState(figure), figure: figure.index })),
      },
    },
  };
}

/** He has her on her captain's course, but with none of the orders that were meant for one turn alone. */
function takeOver({ battle }: Quarterdeck, piece: Piece): void {
  if (!piece.orders.byCaptain) return;
  piece.orders.byCaptain = false;
  for (const gun of piece.guns) {
    gun.orders = { ...usualGunOrders(), shot: gun.orders.shot, aim: gun.orders.aim };
  }
  if (piece.kind !== 'ship') return;
  const { way, courseDeg, wear, cut, board } = piece.orders;
  Object.assign(piece.orders, usualOrders(piece), {
    byCaptain: false,
    way,
    courseDeg,
    wear,
    cut,
    board,
  });
  for (const boat of stowedIn(battle, piece)) boat.orders.launch = 0;
}

/** Any order to a ship takes her from her captain. */
export function give(deck: Quarterdeck, { control, value }: BattleOrder): void {
  const { battle, side } = deck;
  command(deck);
  sideAt(battle, side).commanded = true;
  const piece = commandOf(battle, side).find(({ place }) => control.startsWith(`${place}/`));
  const levers = piece
    ? [captainLever(piece), ...mainLevers(deck, piece), ...finerLevers(deck, piece)]
    : sideLevers(deck);
  const lever = levers.find((each) => each.control.id === control);
  if (!lever) return;
  if (piece) takeOver(deck, piece);
  lever.set(value);
}

export function handOver(deck: Quarterdeck, to: 'player' | 'captains'): void {
  const { battle, side } = deck;
  const pieces = unitsOf(deck);
  if (to === 'captains') {
    for (const { orders } of [...pieces, ...battle.boats.filter((boat) => boat.side === side)]) {
      orders.byCaptain = true;
    }
  } else if (pieces[0]) {
    command(deck);
    if (battle.turn === 0 && pieces[0].orders.byCaptain) {
      for (const gun of pieces[0].guns) gun.orders = usualGunOrders();
    }
    takeOver(deck, pieces[0]);
  }
  sideAt(battle, side).commanded = to === 'player';
}
