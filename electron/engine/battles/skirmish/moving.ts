/** SKM-10: the move, with the dice that can cut it short. */
import { round } from '../../plane.ts';
import { isGrappled, isInPlay, isOnTable, type Ship } from './battle.ts';
import { boatTrack } from './boats.ts';
import { endOf } from './deck.ts';
import { fendOff } from './fending.ts';
import { cutShort, isHeld, passageOf, stillTrack, type Passage } from './helm.ts';
import { runDown } from './orders.ts';
import { grappleOn, keepApart, shoalOn, type Tracks } from './passages.ts';
import { cupFor, tell, type Play, type Scene } from './play.ts';

/** To the ships' tracks it adds those of the batteries and of the boats of `sides`, which follow the ships. */
export function withBoats(scene: Scene, tracks: Tracks, sides: number[]): Tracks {
  const { sites, boats } = scene.battle;
  for (const site of sites.filter(isOnTable)) tracks[site.place] = stillTrack(site);
  for (const boat of boats.filter(isOnTable)) {
    tracks[boat.place] = sides.includes(boat.side)
      ? boatTrack(scene, boat, tracks)
      : stillTrack(boat);
  }
  return tracks;
}

interface Hazard {
  key: string;
  step: number;
  /** Throws, and gives the ships that it stops. */
  run(): Ship[];
}

function hazardsOf(play: Play, ship: Ship, passages: Map<Ship, Passage>): Hazard[] {
  const { battle, tables } = play;
  const { place } = ship;
  const passage = passages.get(ship);
  const shoal = passage && shoalOn(play, ship, passage);
  const grapple = grappleOn(play, ship, (each) => passages.get(each));
  const hazards: Hazard[] = [];
  if (shoal) {
    const run = (): Ship[] => {
      const cup = cupFor(play, ship, 'shoal', `${ship.name} crosses ${shoal.name}`);
      ship.aground = cup.passes(tables.shoals.check, { modifiers: shoal.modifiers });
      if (ship.aground) tell(play, { kind: 'grounded', ship: place, on: shoal.name }, cup.take());
      else tell(play, { kind: 'kept-afloat', ship: place }, cup.take());
      return ship.aground ? [ship] : [];
    };
    hazards.push({ key: `shoal ${place}`, step: shoal.step, run });
  }
  if (grapple) {
    const { other, modifiers, step } = grapple;
    const run = (): Ship[] => {
      if (battle.grapples.some((pair) => pair.includes(place) && pair.includes(other.place)))
        return [];
      const cup = cupFor(play, ship, 'grapple', `${ship.name} grapples ${other.name}`);
      const holds = other.lost === 'struck' || cup.passes(tables.boarding.grapple, { modifiers });
      const kind = holds ? 'grappled' : 'grapples-missed';
      tell(play, { kind, ship: place, other: other.place }, cup.take());
      if (holds) battle.grapples.push([place, other.place]);
      return holds ? [ship, other] : [];
    };
    hazards.push({ key: `grapple ${place}`, step, run });
  }
  return hazards;
}

/** Each die is thrown at its moment. A ship that it stops may then be in another's way, or out of it. */
function passagesOf(play: Play): Map<Ship, Passage> {
  const ships = play.battle.ships.filter(isOnTable);
  const planned = new Map(ships.map((ship) => [ship, passageOf(play, ship)]));
  const halts = new Map<Ship, number>();
  const thrown = new Set<string>();
  for (;;) {
    const passages = new Map(planned);
    for (const [ship, step] of halts) {
      const passage = planned.get(ship);
      if (passage) passages.set(ship, cutShort(play, ship, passage, step));
    }
    keepApart(play, passages);
    const hazards = ships
      .flatMap((ship) => hazardsOf(play, ship, passages))
      .filter(({ key }) => !thrown.has(key));
    if (hazards.length === 0) return passages;
    const first = Math.min(...hazards.map(({ step }) => step));
    for (const hazard of hazards.filter(({ step }) => step === first)) {
      thrown.add(hazard.key);
      for (const ship of hazard.run()) halts.set(ship, Math.min(first, halts.get(ship) ?? first));
    }
  }
}

function workAnchor(play: Play, ship: Ship, { manner }: Passage, wasFree: boolean): void {
  const { orders, place } = ship;
  ship.weighing = manner === 'weighing' ? ship.weighing + 1 : 0;
  if (!wasFree || ship.anchored === (orders.way === 'anchor')) return;
  if (ship.anchored && !orders.cut && ship.weighing < play.tables.helm.weighTurns) return;
  const freed = orders.cut ? 'cut-cable' : 'weighed';
  tell(play, { kind: ship.anchored ? freed : 'anchored', ship: place });
  ship.cableCut ||= ship.anchored && orders.cut;
  ship.anchored = !ship.anchored;
  ship.weighing = 0;
  orders.cut = false;
}

/** Works out the move. Nothing is yet moved, since fire is laid from where all began. */
export function planMove(play: Play): Tracks {
  const free = play.battle.ships.filter((ship) => !isHeld(play, ship));
  const tracks: Tracks = [];
  const passages = passagesOf(play);
  fendOff(play, passages);
  for (const [ship, passage] of passages) {
    const { manner, poses, movedCm, stoppedBy } = passage;
    const { place } = ship;
    tracks[place] = { ship: place, manner, poses, movedCm: round(movedCm, 2) };
    workAnchor(play, ship, passage, free.includes(ship));
    if (manner === 'swinging' && passage.swung === 0) tell(play, { kind: 'swung', ship: place });
    if (typeof stoppedBy === 'number' && movedCm > 0 && !isGrappled(play.battle, ship)) {
      tell(play, { kind: 'collided', ship: place, other: stoppedBy });
    }
    ship.runCm = passage.runCm;
    ship.swung = passage.swung;
    ship.movedCm = round(movedCm, 2);
    ship.rowed = manner === 'rowing';
    runDown(ship, passage);
  }
  return withBoats(play, tracks, [0, 1]);
}

export function makeMove({ battle }: Play, tracks: Tracks): void {
  for (const piece of [...battle.ships, ...battle.boats]) {
    const track = tracks[piece.place];
    if (!track) continue;
    const { position, courseDeg } = endOf(track);
    piece.position = { x: position.x, y: position.y };
    piece.courseDeg = courseDeg;
  }
}

/** A ship that took the ground in this very turn does not throw yet. */
export function refloat(play: Play): void {
  const { battle, tables, record } = play;
  for (const ship of battle.ships) {
    if (!ship.aground || !isInPlay(ship)) continue;
    if (record.events.some((each) => each.kind === 'grounded' && each.ship === ship.place))
      continue;
    const cup = cupFor(play, ship, 'refloat', `${ship.name} is aground`);
    ship.aground = !cup.passes(tables.shoals.refloat);
    tell(
      play,
      { kind: ship.aground ? 'still-aground' : 'refloated', ship: ship.place },
      cup.take(),
    );
  }
}
