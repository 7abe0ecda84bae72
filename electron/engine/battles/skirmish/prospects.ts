/** What a side's orders will bring, by the same rules that will play them. */
import { round } from '../../plane.ts';
import { chanceOf } from '../sailing/checks.ts';
import { pointOfSail } from '../sailing/wind.ts';
import {
  commandOf,
  holderOf,
  isOnTable,
  piecesOf,
  type Battle,
  type Piece,
  type Ship,
} from './battle.ts';
import { launchBoats } from './boats.ts';
import { endOf } from './deck.ts';
import { fendOff } from './fending.ts';
import { limitCm, passageOf, stillTrack, type Passage } from './helm.ts';
import { lay, linesOf } from './laying.ts';
import { withBoats } from './moving.ts';
import { reachCm, shotFor } from './ordnance.ts';
import type { GunProspect, Prospect } from './parts.ts';
import { grappleOn, keepApart, reckonedTrack, shoalOn, type Tracks } from './passages.ts';
import type { Quarterdeck } from './play.ts';
import { gunCrews, postHands } from './posts.ts';

const PERCENT = 100;

/** The ground is shared, since it never changes and its index is costly. */
export function copyOf(battle: Battle): Battle {
  const { land, banks, edits, ...rest } = battle;
  return {
    ...(JSON.parse(JSON.stringify(rest)) as typeof rest),
    land,
    banks,
    ...(edits && { edits }),
  };
}

function gunProspects(deck: Quarterdeck, piece: Piece, tracks: Tracks): GunProspect[] {
  const { battle, tables } = deck;
  const crews = gunCrews(deck, piece);
  return piece.guns.map((gun, at) => {
    const hands = crews[at] ?? 0;
    const lines = gun.wrecked ? [] : linesOf(deck, piece, gun, tracks);
    const mostCm = reachCm(tables, gun.type, shotFor(tables, gun.type, gun.orders.shot));
    const laid = lay(deck, piece, gun, { tracks, lines, hands });
    return { gun: at, hands, lines, ...laid, reachCm: Math.min(battle.sightCm, mostCm) };
  });
}

function shipProspect(
  deck: Quarterdeck,
  ship: Ship,
  passage: Passage,
  tracks: Tracks,
): Partial<Prospect> {
  const { battle, tables } = deck;
  const { courseDeg } = endOf(passage);
  const { changes, runCm, stoppedBy } = passage;
  const isUnderSail = ship.orders.way === 'sail' && !battle.wind.calm;
  const grapple = grappleOn(deck, ship, ({ place }) => tracks[place]);
  const shoal = shoalOn(deck, ship, passage);
  const holds =
    grapple?.other.lost === 'struck' ? 1 : chanceOf(tables.boarding.grapple, grapple?.modifiers);
  return {
    pointOfSail: isUnderSail ? pointOfSail(courseDeg, battle.wind.fromDeg) : null,
    limitCm: isUnderSail ? limitCm(deck, ship, courseDeg) : null,
    changes,
    runCm,
    stoppedBy,
    grapple: grapple && {
      ship: grapple.other.place,
      step: grapple.step,
      chancePct: round(holds * PERCENT),
    },
    shoal: shoal && {
      name: shoal.name,
      step: shoal.step,
      chancePct: round(chanceOf(tables.shoals.check, shoal.modifiers) * PERCENT),
    },
  };
}

/** It launches the side's boats and posts its hands, so the battle must be a copy. */
export function prospectsOf(deck: Quarterdeck): { prospects: Prospect[]; tracks: Tracks } {
  const { battle, side } = deck;
  launchBoats(deck, side);
  const ours = commandOf(battle, side);
  for (const piece of ours) postHands(deck, piece);
  const tracks: Tracks = piecesOf(battle).map((piece) =>
    isOnTable(piece) && (holderOf(piece) !== side || !ours.includes(piece))
      ? reckonedTrack(deck, piece)
      : undefined,
  );
  const passages = new Map(
    ours.flatMap((piece) =>
      piece.kind === 'ship' ? [[piece, passageOf(deck, piece)] as const] : [],
    ),
  );
  keepApart(deck, passages, tracks);
  fendOff(deck, passages, tracks);
  for (const [{ place }, passage] of passages) tracks[place] = passage;
  withBoats(deck, tracks, [side]);
  const prospects = ours.map((piece): Prospect => {
    const { ship, manner, poses, movedCm } = tracks[piece.place] ?? stillTrack(piece);
    const passage = piece.kind === 'ship' ? passages.get(piece) : undefined;
    return {
      ship,
      manner,
      poses,
      movedCm: round(movedCm, 2),
      pointOfSail: null,
      limitCm: null,
      changes: [],
      runCm: 0,
      stoppedBy: null,
      grapple: null,
      shoal: null,
      ...(piece.kind === 'ship' && passage && shipProspect(deck, piece, passage, tracks)),
      guns: gunProspects(deck, piece, tracks),
    };
  });
  return { prospects, tracks };
}
