import { round } from '../plane.ts';
import type { Blow, Happening, Highlight, Shot } from './highlights.ts';
import type { Incident } from './incidents.ts';
import { lookOut, postLookouts, type Lookouts } from './lookouts.ts';
import type {
  Hit,
  Replay,
  ReplayHead,
  ReplayRescue,
  ReplayShip,
  ReplayTurn,
  Salvo,
} from './replay.ts';
import { RESOLVERS } from './resolvers.ts';
import type { Under } from './under.ts';

/** What a report will need of the turns so far. It grows with the ships, and not with the turns. */
export interface Chronicle {
  turns: number;
  /** `about` is the place of the ship or side, which has no second fact of that kind. */
  facts: { about: number; highlight: Highlight }[];
  /** By the place of the ship that took it. */
  worstHits: Record<number, { harm: number; highlight: Highlight }>;
  /** By the place of a ship, and then of each that has hit her. */
  harmDone: Record<number, Record<number, number>>;
  /** A stored battle may have none, and is then told as if all were in sight. */
  lookouts?: Lookouts;
  /** Under rules that give their own highlights, which are then all the `facts`, and in order. */
  notes?: Under<'notes'>;
}

const MOST_TELLING_HITS = 3;
/** Losses are all told. Of lesser things, only the first few of each kind are. */
const MOST_OF_A_KIND = 3;
const ALWAYS_TOLD: readonly Highlight['kind'][] = [
  'sunk',
  'struck',
  'torpedoed',
  'mined',
  'grounded',
  'knocked-out',
];
/** Harm is weighed in hundredths of a ship's hull or speed. */
const LEAST_TELLING_HARM = 4;
const MAIN_GUN_HARM = 4;

/** Facts of one minute are told in the order of the turn's phases. */
const ORDER: readonly Highlight['kind'][] = [
  'nightfall',
  'turned-away',
  'hauled-out',
  'taken-in-tow',
  'heeled',
  'grounded',
  'refloated',
  'mined',
  'opened-fire',
  'first-hit',
  'telling-hit',
  'shell-spent',
  'knocked-out',
  'torpedo-attack',
  'torpedoed',
  'struck',
  'sunk',
];

function shipAt({ ships }: ReplayHead, place: number): ReplayShip {
  const ship = ships[place];
  if (!ship) throw new Error(`The replay has no ship ${place}.`);
  return ship;
}

/** A boat's hurts are many and quick, and would crowd out the rest. Only her loss is told. */
function isBoat(head: ReplayHead, place: number): boolean {
  const { type } = shipAt(head, place);
  return type === 'destroyer' || type === 'torpedo boat';
}

function hasGrounded({ facts }: Chronicle, place: number): boolean {
  return facts.some(({ about, highlight }) => about === place && highlight.kind === 'grounded');
}

function namesOf(head: ReplayHead, place: number): { side: string; ship: string } {
  const { side, name } = shipAt(head, place);
  return { side: head.sides[side]?.side ?? '', ship: name };
}

function calibreOf(head: ReplayHead, place: number, battery: number): number {
  return shipAt(head, place).batteries[battery]?.calibreMm ?? 0;
}

type Aimed = Pick<Salvo, 'ship' | 'battery' | 'target' | 'rangeYd'>;

function shotOf(head: ReplayHead, { ship, battery, target, rangeYd }: Aimed): Shot {
  return {
    target: shipAt(head, target).name,
    rangeYd,
    calibreMm: calibreOf(head, ship, battery),
    ...namesOf(head, ship),
  };
}

function harmOf({ hullPct, enginesPct, gun }: Hit): number {
  return round(hullPct + enginesPct + (gun?.wrecked && gun.battery === 0 ? MAIN_GUN_HARM : 0), 1);
}

function blowOf(head: ReplayHead, salvo: Salvo, hit: Hit): Blow {
  const { target, rangeYd, calibreMm, side, ship } = shotOf(head, salvo);
  return {
    target,
    rangeYd,
    calibreMm,
    side,
    ship,
    part: hit.part,
    pierced: hit.pierced,
    wreckedGunMm: hit.gun?.wrecked ? calibreOf(head, salvo.target, hit.gun.battery) : null,
    casualties: hit.casualties,
  };
}

function chiefAssailant(
  { facts, harmDone }: Chronicle,
  head: ReplayHead,
  victim: number,
): string | null {
  const holedBelow = facts.some(
    ({ about, highlight: { kind } }) =>
      about === victim && (kind === 'torpedoed' || kind === 'mined'),
  );
  const [worst] = Object.entries(harmDone[victim] ?? {}).sort(([, a], [, b]) => b - a);
  return worst && !holedBelow ? shipAt(head, Number(worst[0])).name : null;
}

/** The ship or side that it is about, and the fact. Null for what no report would mention. */
function factOf(
  chronicle: Chronicle,
  head: ReplayHead,
  incident: Incident,
): [number, Happening] | null {
  if (incident.kind === 'nightfall') return [0, { kind: incident.kind }];
  if (incident.kind === 'turned-away') {
    const { side = '', name = '' } = head.sides[incident.side] ?? {};
    return [incident.side, { kind: incident.kind, side, name, beaten: incident.beaten }];
  }
  const { ship } = incident;
  const names = namesOf(head, ship);
  const { side, type } = shipAt(head, ship);
  switch (incident.kind) {
    case 'hauled-out':
    case 'shell-spent':
      return isBoat(head, ship) || hasGrounded(chronicle, ship)
        ? null
        : [ship, { kind: incident.kind, ...names }];
    case 'struck':
    case 'mined':
    case 'refloated':
      return [ship, { kind: incident.kind, ...names }];
    case 'heeled':
      return [side, { kind: incident.kind, ...names }];
    case 'knocked-out':
      return [ship, { kind: incident.kind, ...names, battery: type === 'battery' }];
    case 'bombarded':
      return [side, { kind: 'opened-fire', ...shotOf(head, incident) }];
    case 'torpedoes-fired': {
      const target = shipAt(head, incident.target).name;
      return [side, { kind: 'torpedo-attack', ...names, target, rangeYd: incident.rangeYd }];
    }
    case 'torpedoed':
    case 'taken-in-tow':
      return [ship, { kind: incident.kind, ...names, by: shipAt(head, incident.by).name }];
    case 'grounded':
      return [ship, { kind: incident.kind, ...names, on: incident.name }];
    case 'sunk': {
      const by = chiefAssailant(chronicle, head, ship);
      return [ship, { kind: 'sunk', ...names, how: incident.how ?? 'foundered', by, survivors: 0 }];
    }
    default:
      return null;
  }
}

/** Whether there is room for such a fact, and it has not been told already. */
function isNews({ facts }: Chronicle, about: number, kind: Highlight['kind']): boolean {
  let ofItsKind = 0;
  for (const fact of facts) {
    if (fact.highlight.kind !== kind) continue;
    if (fact.about === about) return false;
    ofItsKind++;
  }
  return ofItsKind < MOST_OF_A_KIND || ALWAYS_TOLD.includes(kind);
}

function keep({ facts }: Chronicle, about: number, highlight: Highlight): void {
  facts.push({ about, highlight });
}

function noteHits(chronicle: Chronicle, head: ReplayHead, salvoes: Salvo[], minute: number): void {
  const landed = salvoes
    .filter(({ hits }) => hits.length > 0)
    .flatMap((salvo) => salvo.hits.map((hit) => ({ salvo, hit, harm: harmOf(hit) })))
    .sort((a, b) => b.harm - a.harm);
  for (const { salvo, hit, harm } of landed) {
    const done = (chronicle.harmDone[salvo.target] ??= {});
    done[salvo.ship] = round((done[salvo.ship] ?? 0) + hit.hullPct, 1);
    if (isNews(chronicle, 0, 'first-hit')) {
      keep(chronicle, 0, { kind: 'first-hit', ...blowOf(head, salvo, hit), minute });
      continue;
    }
    if (isBoat(head, salvo.target)) continue;
    if (harm >= LEAST_TELLING_HARM && harm > (chronicle.worstHits[salvo.target]?.harm ?? 0)) {
      const highlight = { kind: 'telling-hit', ...blowOf(head, salvo, hit), minute } as const;
      chronicle.worstHits[salvo.target] = { harm, highlight };
    }
  }
}

/** STM-3: losses, and whatever befalls the shore, are known to both sides. */
function blindTo(incident: Incident, head: ReplayHead, inSight: Set<number>): string[] {
  if (incident.kind === 'nightfall' || incident.kind === 'sunk') return [];
  const isUnseen = (place: number): boolean => !inSight.has(place) && !shipAt(head, place).shore;
  const hides = (side: number): boolean => {
    const isHis = (place: number): boolean => shipAt(head, place).side === side;
    if (incident.kind === 'turned-away') return incident.side === side && ![...inSight].some(isHis);
    const places = 'by' in incident ? [incident.ship, incident.by] : [incident.ship];
    return places.filter(isHis).some(isUnseen);
  };
  return head.sides.filter((_, side) => hides(1 - side)).map(({ side }) => side);
}

/** Adds the next turn to a chronicle, in place. */
export function noteTurn(chronicle: Chronicle, head: ReplayHead, turn: ReplayTurn): void {
  const minute = chronicle.turns++ * head.turnMin;
  const inSight = chronicle.lookouts && lookOut(chronicle.lookouts, head, turn);
  const resolver = RESOLVERS[head.rules];
  if (resolver.highlights) {
    for (const happening of resolver.highlights(head, turn, (chronicle.notes ??= {}))) {
      chronicle.facts.push({ about: 0, highlight: { ...happening, minute } });
    }
    return;
  }
  for (const side of head.sides.keys()) {
    if (!isNews(chronicle, side, 'opened-fire')) continue;
    const salvo = turn.salvoes.find(({ ship }) => shipAt(head, ship).side === side);
    if (salvo) keep(chronicle, side, { kind: 'opened-fire', ...shotOf(head, salvo), minute });
  }
  noteHits(chronicle, head, turn.salvoes, minute);
  for (const incident of turn.incidents) {
    const fact = factOf(chronicle, head, incident);
    if (!fact || !isNews(chronicle, fact[0], fact[1].kind)) continue;
    const unseenBy = inSight ? blindTo(incident, head, inSight) : [];
    keep(chronicle, fact[0], { ...fact[1], minute, ...(unseenBy.length > 0 && { unseenBy }) });
  }
}

export function chronicleOf(replay: ReplayHead & Pick<Replay, 'turns'>): Chronicle {
  const lookouts = postLookouts(replay, replay.turns[0]);
  const chronicle: Chronicle = { turns: 0, facts: [], worstHits: {}, harmDone: {}, lookouts };
  for (const turn of replay.turns) noteTurn(chronicle, replay, turn);
  return chronicle;
}

export function highlightsIn(
  { facts, worstHits, notes }: Chronicle,
  rescues: ReplayRescue[],
): Highlight[] {
  if (notes) return facts.map(({ highlight }) => highlight);
  const telling = Object.values(worstHits)
    .sort((a, b) => b.harm - a.harm)
    .slice(0, MOST_TELLING_HITS);
  const told = facts.map(({ about, highlight }) => {
    const survivors = rescues.find(({ ship }) => ship === about)?.survivors ?? 0;
    return highlight.kind === 'sunk' ? { ...highlight, survivors } : highlight;
  });
  return [...told, ...telling.map(({ highlight }) => highlight)].sort(
    (a, b) => a.minute - b.minute || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );
}
