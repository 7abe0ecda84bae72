/** A battle's turns, as the replay keeps them. */
import { round, type Point } from '../../plane.ts';
import type { Fix, ReplayDamage, ReplayMove, ReplayTurn, Spot } from '../replay.ts';
import { YARDS_PER_KNOT_MINUTE } from '../yards.ts';
import { hullShareLost, isOnTable, piecesOf } from './battle.ts';
import type { Battle, Figure, FigureState, GunState, Piece, Pose, Ship, Site } from './battle.ts';
import { casualtiesOf } from './condition.ts';
import { endOf, poseAt } from './deck.ts';
import { basicMoveCm, stillTrack } from './helm.ts';
import type { SkirmishTurn, Track } from './parts.ts';
import type { Tracks } from './passages.ts';
import type { Play, Scene } from './play.ts';
import { STEPS, YARDS_PER_CM } from './terms.ts';

const PERCENT = 100;
const FIXED_STEPS = Array.from({ length: STEPS / 2 }, (_, at) => 2 * (at + 1));

export function spotOf({ x, y }: Point): Spot {
  return [round(x * YARDS_PER_CM), round(y * YARDS_PER_CM)];
}

function fixOf({ position, courseDeg }: Pose): Fix {
  const [x, y] = spotOf(position);
  return [x, y, courseDeg];
}

export function moveOf({ tables }: Scene, track: Track): ReplayMove {
  const yardsAMinute = (track.movedCm * YARDS_PER_CM) / tables.scale.turnMin;
  const poses =
    track.poses.length === 1 ? [endOf(track)] : FIXED_STEPS.map((at) => poseAt(track, at));
  return {
    ship: track.ship,
    speedKn: round(yardsAMinute / YARDS_PER_KNOT_MINUTE, 1),
    fixes: poses.map(fixOf),
  };
}

export function emptyRecord({ wind }: Battle): SkirmishTurn {
  return {
    wind: { ...wind },
    nextWind: { ...wind },
    tracks: [],
    shots: [],
    smallArms: [],
    events: [],
    figures: [],
    boats: [],
    grapples: [],
  };
}

function gunsOf({ guns }: Piece): GunState[] {
  return guns.map(({ loading, wrecked, spent }) =>
    spent ? { loading, wrecked, spent } : { loading, wrecked },
  );
}

export function figureState(figure: Figure): FigureState {
  const { health, task, on, gun, water, prisoner, foreCm, starboardCm } = figure;
  return { health, task, on, gun, water, prisoner, foreCm, starboardCm };
}

function shipDamage(scene: Scene, ship: Ship): ReplayDamage {
  const { damage, runCm, swung, anchored, weighing, cableCut, aground, movedCm, sinksIn, lost } =
    ship;
  const moveCm = basicMoveCm(scene, ship);
  return {
    ship: ship.place,
    hullPct: Math.floor(hullShareLost(ship) * PERCENT),
    enginesPct: Math.min(PERCENT, Math.floor((damage.rigging * PERCENT) / ship.points.rigging)),
    wrecked: [],
    casualties: casualtiesOf(scene.battle, ship),
    ...(aground && { troubles: ['aground'] }),
    under: {
      skirmish: {
        kind: 'ship',
        damage: { ...damage },
        runCm,
        swung,
        anchored,
        weighing,
        cableCut,
        aground,
        movedCm,
        sinksIn,
        lost,
        guns: gunsOf(ship),
        moveCm,
      },
    },
  };
}

function siteDamage(site: Site): ReplayDamage {
  const { place, battery, condition, damage, guns } = site;
  const silenced = condition.damage >= 1;
  return {
    ship: place,
    hullPct: Math.floor(round(condition.damage * PERCENT, 2)),
    enginesPct: 0,
    wrecked: battery ? [guns.flatMap(({ wrecked }, at) => (wrecked ? at : []))] : [],
    casualties: 0,
    under: { skirmish: { kind: 'site', damage, silenced, guns: gunsOf(site) } },
  };
}

export function turnOf(play: Omit<Play, 'dice' | 'phase'>, tracks: Tracks): ReplayTurn {
  const { battle, incidents, record } = play;
  const ships = battle.ships.filter(({ place }) => tracks[place]);
  const trackOf = ({ place }: Piece): Track | [] => tracks[place] ?? [];
  record.nextWind = { ...battle.wind };
  record.tracks = [...ships, ...battle.boats].flatMap(trackOf);
  record.figures = battle.figures.map(figureState);
  record.boats = battle.boats.map((boat) => {
    const { state, ship, damage, survivors, position, courseDeg } = boat;
    return { state, ship, damage, survivors, position, courseDeg, guns: gunsOf(boat) };
  });
  record.grapples = battle.grapples.map((pair) => [...pair]);
  return {
    light: battle.light,
    visibilityYd: battle.sightCm * YARDS_PER_CM,
    moves: ships.flatMap(trackOf).map((track) => moveOf(play, track)),
    salvoes: [],
    checks: [],
    damage: [...ships.map((ship) => shipDamage(play, ship)), ...battle.sites.map(siteDamage)],
    incidents,
    under: { skirmish: record },
  };
}

export function openingOf(scene: Scene): ReplayTurn {
  const { battle } = scene;
  const tracks = piecesOf(battle).map((piece) =>
    isOnTable(piece) ? stillTrack(piece) : undefined,
  );
  const turn = turnOf({ ...scene, incidents: [], record: emptyRecord(battle) }, tracks);
  turn.moves.push(...battle.sites.map((site) => moveOf(scene, stillTrack(site))));
  return turn;
}
