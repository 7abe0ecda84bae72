/** SKM-10: boarders cross, and fight for a deck. */
import type { Cup } from '../../dice/cup.ts';
import type { Modifier } from '../../dice/roll.ts';
import { modifiersOf } from '../sailing/checks.ts';
import { enemyOf, handsOn, holderOf, isAble, isAlive, isBoarded, isInPlay } from './battle.ts';
import { pieceAt, shipAt, sideAt, type Figure, type Piece, type Ship } from './battle.ts';
import { isAlongside, shipSought } from './boats.ts';
import type { Duel } from './parts.ts';
import { canBoard } from './passages.ts';
import { cupFor, tell, type Play, type Scene } from './play.ts';
import { inOrderFor, postHands } from './posts.ts';
import { carry } from './prizes.ts';
import { readCapped, rollOf, wound } from './wounds.ts';

/** A party that is so many to one is outnumbered. */
const ODDS = 2;

interface Crossing {
  from: Piece;
  to: Ship;
  party: Figure[];
}

/** Unless told otherwise she sends most of her people. One hand always stays. */
export function boardingParty({ battle, tables }: Scene, ship: Ship): Figure[] {
  const hands = inOrderFor('boarding', handsOn(battle, ship));
  const wanted = ship.orders.hands.boarding ?? Math.ceil(hands.length * tables.boarding.partyShare);
  const mustered = hands.filter(({ task }) => task === 'boarding');
  return [...new Set([...mustered, ...hands])].slice(0, Math.min(wanted, hands.length - 1));
}

function crossings(play: Play): Crossing[] {
  const { battle } = play;
  const fromShips = battle.ships.flatMap((from): Crossing[] => {
    const { board } = from.orders;
    if (board === null || from.lost !== null || isBoarded(battle, from)) return [];
    const to = shipAt(battle, board);
    const isFast = battle.grapples.some(
      (pair) => pair.includes(from.place) && pair.includes(board),
    );
    const isOver = battle.figures.some((each) => each.from === from.place && isAble(each));
    if (!isFast || isOver || !canBoard(from.side, to)) return [];
    return [{ from, to, party: boardingParty(play, from) }];
  });
  const fromBoats = battle.boats.flatMap((from): Crossing[] => {
    const to =
      from.state === 'away' && from.damage < from.points ? shipSought(play, from) : undefined;
    if (!to || !canBoard(from.side, to) || !isAlongside(play, from, to)) return [];
    return [{ from, to, party: handsOn(battle, from) }];
  });
  const all = [...fromShips, ...fromBoats].filter(({ party }) => party.length > 0);
  // Where two ships board each other, the larger party forces its way over. Equal ones both cross.
  return all.filter(
    ({ from, to, party }) =>
      !all.some(
        (other) => other.from === to && other.to === from && other.party.length > party.length,
      ),
  );
}

export function isFighter(role: Figure['role']): boolean {
  return role === 'captain' || role === 'mate' || role === 'marine';
}

function duelModifiers(scene: Scene, ship: Ship, pair: [Figure, Figure], odds: number): Modifier[] {
  const { battle, tables } = scene;
  const { crew, fighter, wounded, outnumbering, surprise } = tables.boarding;
  const his = (figure: Figure, who: string, sign: number): Modifier[] => {
    const quality = pieceAt(battle, figure.home).crew;
    return modifiersOf([
      [`The ${who} is of a ${quality} crew`, sign * crew[quality]],
      isFighter(figure.role) && [`The ${who} is a ${figure.role}`, sign * fighter],
      figure.health === 'wounded' && [`The ${who} is wounded`, sign * wounded],
      odds === sign && [`The ${who} has help`, sign * outnumbering],
    ]);
  };
  const isSurprised = sideAt(battle, holderOf(ship)).surprised;
  return [
    ...his(pair[0], 'boarder', 1),
    ...his(pair[1], 'defender', -1),
    ...modifiersOf([isSurprised && ['Surprise', surprise]]),
  ];
}

/** They pair off, and each man left over helps in one duel. */
function duels(play: Play, cup: Cup, ship: Ship, boarders: Figure[], defenders: Figure[]): Duel[] {
  const spare = boarders.length - defenders.length;
  return boarders.flatMap((boarder, at): Duel[] => {
    const defender = defenders[at];
    if (!defender) return [];
    const own = cup.part(at);
    const odds = at < Math.abs(spare) ? Math.sign(spare) : 0;
    const modifiers = duelModifiers(play, ship, [boarder, defender], odds);
    const title = `${boarder.name} against ${defender.name}`;
    const { result } = readCapped(own, play.tables.boarding.duel, title, modifiers);
    const roll = rollOf(own);
    const hit = { boarder, defender, neither: null }[result];
    return [
      {
        boarder: boarder.index,
        defender: defender.index,
        roll,
        wound: hit && wound(play, own, hit),
      },
    ];
  });
}

/** Each goes back where he came from. If that is gone or lost, he is a prisoner. */
function fallBack({ battle }: Play, ship: Ship): void {
  for (const figure of battle.figures) {
    if (figure.on !== ship.place || figure.from === null) continue;
    const from = pieceAt(battle, figure.from);
    figure.from = null;
    if (!isAlive(figure)) continue;
    if (isInPlay(from) && holderOf(from) === figure.side) figure.on = from.place;
    else figure.prisoner = true;
    if (from.kind === 'ship') from.orders.board = null;
    if (from.kind === 'boat') from.orders.errand = 'return';
  }
}

/** One round. The party that took more hits must then throw to stand. */
function fight(play: Play, ship: Ship): 'carried' | 'repulsed' | null {
  const { battle, tables } = play;
  const side = enemyOf(holderOf(ship));
  const partyOf = (of: number): Figure[] => inOrderFor('boarding', handsOn(battle, ship, of));
  if (partyOf(holderOf(ship)).length === 0) return 'carried';
  const cup = cupFor(play, ship, 'melee', `The fight on board ${ship.name}`);
  const fought = duels(play, cup, ship, partyOf(side), partyOf(holderOf(ship)));
  tell(play, { kind: 'melee', ship: ship.place, side, duels: fought });
  const [boarders, defenders] = [partyOf(side).length, partyOf(holderOf(ship)).length];
  if (defenders === 0 && boarders > 0) return 'carried';
  const hitsOn = (who: 'boarder' | 'defender'): number =>
    fought.filter((duel) => duel.wound?.figure === duel[who]).length;
  const margin = hitsOn('defender') - hitsOn('boarder');
  const { fallBack: retreat, yields, outnumbered, overwhelmed, trader } = tables.boarding;
  if (boarders > 0 && margin === 0) return null;
  if (boarders > 0 && margin > 0) {
    const modifiers = modifiersOf([
      boarders >= defenders * ODDS && ['Outnumbered', overwhelmed],
      ship.trader && ship.lost === null && ['A merchant crew', trader],
    ]);
    const yielded = cup.passes(yields, { modifiers });
    tell(play, { kind: yielded ? 'yielded' : 'stood-firm', ship: ship.place }, cup.take());
    return yielded ? 'carried' : null;
  }
  const modifiers = modifiersOf([defenders >= boarders * ODDS && ['Outnumbered', outnumbered]]);
  const isRepulsed = boarders === 0 || cup.passes(retreat, { modifiers });
  tell(play, { kind: isRepulsed ? 'repulsed' : 'fought-on', ship: ship.place, side }, cup.take());
  return isRepulsed ? 'repulsed' : null;
}

/** Every deck is fought before any changes hands, so that no ship gains by her place in the list. */
export function board(play: Play): void {
  const { battle } = play;
  for (const { from, to, party } of crossings(play)) {
    for (const figure of party)
      Object.assign(figure, { on: to.place, from: from.place, gun: null });
    const figures = party.map(({ index }) => index);
    tell(play, { kind: 'boarded', ship: from.place, other: to.place, figures });
  }
  const results = battle.ships
    .filter((ship) => isBoarded(battle, ship))
    .map((ship) => ({ ship, side: enemyOf(holderOf(ship)), result: fight(play, ship) }));
  for (const { ship, result } of results) if (result === 'repulsed') fallBack(play, ship);
  for (const { ship, side, result } of results) if (result === 'carried') carry(play, ship, side);
  for (const { ship } of results) postHands(play, ship);
}

/** Grapnels are cast off when neither ship means to board. If one does, the other throws to cut free. */
export function cutFree(play: Play): void {
  const { battle, tables } = play;
  battle.grapples = battle.grapples.filter(([first, second]) => {
    const pair = [shipAt(battle, first), shipAt(battle, second)];
    if (pair.some((ship) => isBoarded(battle, ship))) return true;
    const holds = (ship: Ship): boolean =>
      ship.lost === null && ship.orders.board === first + second - ship.place;
    const unwilling = pair.find((ship) => !holds(ship));
    if (!unwilling) return true;
    const { place } = unwilling;
    const other = first + second - place;
    const cup = cupFor(play, unwilling, `cut ${other}`, `${unwilling.name} tries to cut free`);
    const isFree =
      !pair.some(holds) || (isInPlay(unwilling) && cup.passes(tables.boarding.cutFree));
    tell(play, { kind: isFree ? 'cut-free' : 'still-fast', ship: place, other }, cup.take());
    return !isFree;
  });
}
