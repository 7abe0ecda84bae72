import { placeOf } from '../diary/setting.ts';
import { isLost, type Aim, type Contact, type Crew, type Fate } from '../engine/battles/contact.ts';
import type { FrigateHead } from '../engine/battles/frigate/parts.ts';
import type { ShoreCondition } from '../engine/battles/ground.ts';
import type {
  Fix,
  MineMark,
  Replay,
  ReplayDamage,
  ReplayGround,
  ReplayShip,
} from '../engine/battles/replay.ts';
import { RESOLVERS } from '../engine/battles/resolvers.ts';
import {
  outfitOf,
  shipSoFar,
  siteSoFar,
  sitesOf,
  type Footing,
  type Outfit,
} from '../engine/battles/tabletop/footing.ts';
import { YARDS_PER_NM } from '../engine/battles/yards.ts';
import type { Scene } from '../engine/campaign/events.ts';
import { placeIn, type OpenBattle } from '../engine/campaign/open-battle.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { cardsOf, footingOf } from '../engine/campaign/tabletop.ts';
import type { Minute } from '../engine/clock.ts';
import { round } from '../engine/plane.ts';
import type { ShipClass } from '../engine/ships/ship-class.ts';
import type { Condition } from '../engine/ships/ship.ts';
import type { TableModels } from './fleets/table-models.ts';
import {
  companyOf,
  skirmishBriefingOf,
  type Company,
  type SkirmishBriefing,
} from './skirmish-briefing.ts';

interface Placed {
  id: string;
  /** Marks it on the diagram and its card. */
  number: number;
  own: boolean;
  rated: ReplayShip;
  /** Null if it is not to be laid out. */
  fix: Fix | null;
  /** Under the skirmish rules, its figures and boats. */
  company?: Company;
}

export interface ShipPiece extends Placed {
  kind: 'ship';
  shipClass: ShipClass;
  crew: Crew;
  fate: Fate;
  speedKn: number;
  condition: Condition;
  outfit: Outfit;
  /** Her wrecked guns, and any fires, floods and troubles that she brings from the screen. */
  damage: ReplayDamage;
}

export interface SitePiece extends Placed {
  kind: 'site';
  condition: ShoreCondition;
  unassailable?: true;
}

/** A ship, battery or soft target: each has a record card, and a place on the table. */
export type Piece = ShipPiece | SitePiece;

export interface BriefedSide {
  /** Its place on the result form. */
  place: 0 | 1;
  name: string;
  own: boolean;
  aim: Aim;
  breaksAtPct: number;
  surprised: boolean;
  withdrawing: boolean;
  pieces: Piece[];
}

interface ChangeOfLight {
  inMin: number;
  visibilityYd: number;
}

/** HND-4: of what is hidden, it has the engaged enemy's ships, damage, aim and breaking point. */
export interface Briefing extends Pick<Scene, 'light' | 'sky' | 'moon' | 'wind' | 'seaState'> {
  /** "The action on the Dogger Bank (E7)". */
  title: string;
  /** When play on the table begins. */
  at: Minute;
  foughtMin: number;
  visibilityYd: number;
  nightfall: ChangeOfLight | null;
  daybreak: ChangeOfLight | null;
  bracketYd: number;
  /** The player's first. */
  sides: BriefedSide[];
  ground: ReplayGround | null;
  mines: MineMark[];
  /** Under the frigate rules: their special rules, and where each band of range ends. */
  sail?: Pick<FrigateHead, 'terms' | 'bands' | 'yardsPerCm'>;
  skirmish?: SkirmishBriefing;
  /** Only if the player has marked the models that he owns. */
  models?: TableModels;
}

type Fought = Omit<Replay, 'rescues' | 'ending'>;

function placed(
  replay: Fought,
  place: number,
): Pick<Placed, 'rated' | 'fix'> & { speedKn: number } {
  const rated = replay.ships[place];
  if (!rated) throw new Error(`The battle has no ship ${place}.`);
  const move = replay.turns.flatMap(({ moves }) => moves).findLast(({ ship }) => ship === place);
  return { rated, fix: move?.fixes.at(-1) ?? null, speedKn: move?.speedKn ?? 0 };
}

function damageIn({ turns }: Fought, place: number): ReplayDamage {
  const last = turns.flatMap(({ damage }) => damage).findLast(({ ship }) => ship === place);
  return last ?? { ship: place, hullPct: 0, enginesPct: 0, wrecked: [], casualties: 0 };
}

/** In the order of the replay: each side's ships, and then the shore. They are numbered later. */
function piecesOf(footing: Footing, replay: Fought, own: 0 | 1): Piece[] {
  const ships = footing.contact.sides
    .flatMap((side) => side.ships)
    .map((ship, place): ShipPiece => {
      const { id, shipClass, crew = 'trained' } = ship;
      const { fate, condition } = shipSoFar(footing, ship);
      const { rated, fix, speedKn } = placed(replay, place);
      return {
        kind: 'ship',
        id,
        number: 0,
        own: rated.side === own,
        rated,
        shipClass,
        crew,
        fate,
        speedKn,
        condition,
        fix: isLost(fate) ? null : fix,
        outfit: outfitOf(footing, ship),
        damage: damageIn(replay, place),
      };
    });
  const onChart = sitesOf(footing.contact);
  // A battle's own terms may add a battery, which cannot be harmed and has no row on the form.
  const sites = replay.ships.slice(ships.length).map((_, inList): SitePiece => {
    const { rated, fix } = placed(replay, ships.length + inList);
    const site = onChart[inList];
    const id = site?.id ?? `battery-${inList}`;
    const condition = site ? siteSoFar(footing, site) : { damage: 0, gunsLost: 0 };
    const piece = { id, number: 0, own: rated.side === own, rated, fix, condition };
    return { kind: 'site', ...piece, ...(!site && { unassailable: true }) };
  });
  return [...ships, ...sites].map((piece, place) => {
    const company = companyOf(replay, place);
    return company ? { ...piece, company } : piece;
  });
}

function openingOf(open: OpenBattle): Fought {
  const { head, opening } = RESOLVERS[cardsOf(open)].open(open.contact);
  return { ...head, turns: [opening] };
}

function stillToCome(
  change: Contact['nightfall'] | undefined,
  foughtMin: number,
): ChangeOfLight | null {
  if (!change || change.inMin <= foughtMin) return null;
  return {
    inMin: change.inMin - foughtMin,
    visibilityYd: round(change.visibilityNm * YARDS_PER_NM),
  };
}

/** Water that holds only the enemy's secret mines must look like any other open water. */
function knownGround(ground: ReplayGround | undefined, told: number[]): ReplayGround | null {
  if (!ground) return null;
  const minefields = ground.minefields.filter(({ side, known }) => known || told.includes(side));
  const shown = { ...ground, minefields };
  return Object.values(shown).some((list) => list.length > 0) ? shown : null;
}

/** `begun` is the replay of what has been fought on screen, if anything has. */
export function briefingOf(
  { player, role, setup }: Campaign,
  open: OpenBattle,
  begun: Replay | undefined,
): Briefing {
  const { contact, scene, parties } = open;
  const footing = footingOf(open);
  const replay = begun ?? openingOf(open);
  const foughtMin = footing.soFar.durationMin;
  const own = placeIn(contact, player);
  // The numbers are on his printed cards, so they do not hang on whose side he is.
  const pieces = piecesOf(footing, replay, own)
    .toSorted((one, other) => one.rated.side - other.rated.side)
    .map((piece, index) => ({ ...piece, number: index + 1 }));
  const sides = ([own, own === 0 ? 1 : 0] as const).map((place) => {
    const { side, name, aim, breaksAtPct } = contact.sides[place];
    return {
      place,
      name: place === own || setup.room ? name : `${parties[place].adjective} force`,
      own: place === own,
      aim,
      breaksAtPct,
      surprised: foughtMin === 0 && contact.surprised === side,
      withdrawing: foughtMin > 0 && footing.soFar.sides[place].withdrew,
      pieces: pieces.filter(({ rated }) => rated.side === place),
    };
  });

  const { ground, turns, bracketYd } = replay;
  const { light = contact.light, visibilityYd = 0 } = turns.at(-1) ?? {};
  const { seaState } = contact;
  const last = turns.at(-1)?.under;
  const blowing = (last?.frigate ?? last?.skirmish)?.nextWind;
  const skirmish = skirmishBriefingOf(replay, contact.edits);
  const wind = blowing
    ? { fromDeg: blowing.fromDeg, force: blowing.calm ? 0 : Math.max(1, contact.wind.force) }
    : contact.wind;
  const sailing = replay.under?.frigate;
  return {
    title: setup.room?.title ?? `The action ${placeOf(scene)}`,
    at: contact.at + foughtMin,
    foughtMin,
    light,
    visibilityYd,
    wind,
    seaState,
    sky: scene.sky,
    moon: scene.moon,
    nightfall: stillToCome(contact.nightfall, foughtMin),
    daybreak: stillToCome(contact.daybreak, foughtMin),
    bracketYd,
    sides,
    ground: knownGround(ground, role.umpire ? [0, 1] : [own]),
    mines: turns.findLast(({ mines }) => mines)?.mines ?? [],
    ...(skirmish && { skirmish }),
    ...(sailing && {
      sail: { terms: sailing.terms, bands: sailing.bands, yardsPerCm: sailing.yardsPerCm },
    }),
  };
}
