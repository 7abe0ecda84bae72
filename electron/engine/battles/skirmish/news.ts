/** What a commander would want to stop for. */
import { distance } from '../../plane.ts';
import type { ReplayTurn } from '../replay.ts';
import { pointNamed } from '../sailing/wind.ts';
import { counted } from '../words.ts';
import { commandOf, figureAt, holderOf, isStanding, pieceAt, targetsOf } from './battle.ts';
import { lullAllowed } from './ending.ts';
import { passageOf } from './helm.ts';
import type { SkirmishEvent, SkirmishTurn, Wound } from './parts.ts';
import { shoalOn } from './passages.ts';
import type { Quarterdeck } from './play.ts';

const MOST_ITEMS = 4;
/** A ship that the player is steering wants him in every turn with an enemy so near. */
const CLOSE_CM = 100;
const LOSS_WORDS = { struck: 'has struck', taken: 'is taken', sunk: 'has sunk' };
const RIGGING_WORDS = ['', 'a quarter of', 'half of', 'three quarters of', 'all'];

function eventNews({ battle, side }: Quarterdeck, event: SkirmishEvent): string[] {
  if (event.kind === 'swam') return [];
  if (event.kind === 'wind') {
    const point = pointNamed(battle.wind.fromDeg);
    return event.change === 'returns' ? [`A breeze has sprung up, from the ${point}.`] : [];
  }
  const piece = pieceAt(battle, event.ship);
  const { name } = piece;
  const ifOurs = (words: string): string[] =>
    holderOf(piece) === side ? [`${name} ${words}.`] : [];
  switch (event.kind) {
    case 'lost':
      return [`${name} ${LOSS_WORDS[event.how]}.`];
    case 'holed':
      return [`${name} will sink in ${counted(event.turns, 'turn')}.`];
    case 'boat-sunk':
      return [`${name} is sunk.`];
    case 'silenced':
    case 'retaken':
      return [`${name} is ${event.kind}.`];
    case 'brought-out':
      return [`${name} is brought out.`];
    case 'grounded':
      return [`${name} is aground on ${event.on}.`];
    case 'boarded':
      return [`${name} has boarded ${pieceAt(battle, event.other).name}.`];
    case 'grappled':
      return [`${name} has grappled ${pieceAt(battle, event.other).name}.`];
    case 'collided':
      return ifOurs(`has run aboard ${pieceAt(battle, event.other).name}`);
    case 'repulsed':
      return [`The boarders are driven from ${name}.`];
    case 'rigging-lost':
      return ifOurs(`has lost ${RIGGING_WORDS[event.quarters] ?? ''} her rigging`);
    case 'refloated':
      return ifOurs('is afloat again');
    case 'weighed':
      return ifOurs('has weighed');
    default:
      return [];
  }
}

export function woundsIn({ shots, smallArms, events }: SkirmishTurn): Wound[] {
  return [
    ...shots.flatMap(({ effects, swept }) => [
      ...effects.flatMap((effect) => (effect.result === 'crew' ? (effect.wound ?? []) : [])),
      ...swept.flatMap(({ wound }) => wound ?? []),
    ]),
    ...smallArms.flatMap(({ wounds }) => wounds),
    ...events
      .flatMap((event) => (event.kind === 'melee' ? event.duels : []))
      .flatMap(({ wound }) => wound ?? []),
  ];
}

function captainNews({ battle, side }: Quarterdeck, record: SkirmishTurn): string[] {
  return woundsIn(record).flatMap(({ figure, health }) => {
    const man = figureAt(battle, figure);
    if (!health || man.role !== 'captain' || man.side !== side || isStanding(man)) return [];
    return `${man.name}, captain of ${pieceAt(battle, man.home).name}, has fallen.`;
  });
}

function warningsOf(deck: Quarterdeck): string[] {
  const { battle, tables, side } = deck;
  if (battle.ended) return [];
  const warnings = commandOf(battle, side).flatMap((ship) => {
    if (ship.kind !== 'ship' || ship.orders.byCaptain) return [];
    const passage = passageOf(deck, ship);
    const danger = shoalOn(deck, ship, passage)?.name ?? (passage.stoppedBy && 'the shore');
    return danger ? `${ship.name} is standing on to ${danger}.` : [];
  });
  if (battle.turn + 1 === tables.ending.mostTurns) warnings.push('The next turn is the last.');
  if (battle.lull.turns > 0 && battle.lull.turns + 1 === lullAllowed(deck)) {
    warnings.push('The action will end unless the range is closed.');
  }
  return warnings;
}

function closeActionOf({ battle, side }: Quarterdeck): string[] {
  const [nearest] = commandOf(battle, side)
    .filter(({ kind, orders }) => kind === 'ship' && !orders.byCaptain)
    .flatMap((ship) =>
      targetsOf(battle, side).map((enemy) => ({
        ship,
        enemy,
        cm: distance(ship.position, enemy.position),
      })),
    )
    .filter(({ cm }) => cm <= CLOSE_CM)
    .sort((a, b) => a.cm - b.cm);
  return nearest ? [`${nearest.ship.name} is in close action with ${nearest.enemy.name}.`] : [];
}

export function newsOf(deck: Quarterdeck, turn: ReplayTurn): string | null {
  const { battle, side } = deck;
  const record = turn.under?.skirmish;
  if (!record) return null;
  const { events, shots } = record;
  const isGrave = ({ kind }: SkirmishEvent): boolean => kind === 'lost' || kind === 'holed';
  // Of several falls of one ship's rigging in a turn, only the last is told.
  const isOutdated = (event: SkirmishEvent, at: number): boolean =>
    event.kind === 'rigging-lost' &&
    events.slice(at + 1).some((later) => later.kind === event.kind && later.ship === event.ship);
  const lesser = events.filter((event, at) => !isGrave(event) && !isOutdated(event, at));
  const isFirstFire =
    shots.length > 0 && shots.length === battle.sides[0].shots + battle.sides[1].shots;
  const items = new Set([
    ...events.filter(isGrave).flatMap((event) => eventNews(deck, event)),
    ...warningsOf(deck),
    ...lesser.flatMap((event) => eventNews(deck, event)),
    ...captainNews(deck, record),
    ...turn.incidents.flatMap((each) => {
      if (each.kind === 'nightfall') return 'Night has fallen.';
      return each.kind === 'turned-away' && each.side !== side ? 'The enemy is running.' : [];
    }),
    ...(isFirstFire ? ['Fire is opened.'] : []),
  ]);
  const told = items.size > 0 ? [...items].slice(0, MOST_ITEMS) : closeActionOf(deck);
  return told.length > 0 ? told.join(' ') : null;
}
