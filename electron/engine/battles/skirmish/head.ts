/** What does not change during a battle, as the replay keeps it. */
import { round } from '../../plane.ts';
import type { Contact } from '../contact.ts';
import { overruledInWords } from '../game-value.ts';
import type { ReplayBattery, ReplayHead, ReplayShip } from '../replay.ts';
import { groundShown, settingShown } from '../sailing/head.ts';
import type { GunPlace, Piece, Ship, Site } from './battle.ts';
import { menAFigure } from './condition.ts';
import { gameValuesOf } from './model.ts';
import { reachCm } from './ordnance.ts';
import type { SkirmishHead } from './parts.ts';
import type { Scene } from './play.ts';
import { spotOf } from './record.ts';
import { YARDS_PER_CM } from './terms.ts';

const UNRATED = { size: 0, armour: { vitals: 0, upperworks: 0 }, batteries: [] };

function modelOf({
  lengthCm,
  beamCm,
  guns,
}: Piece): Pick<Piece, 'lengthCm' | 'beamCm'> & { guns: GunPlace[] } {
  const places = guns.map(({ type, mount, foreCm, starboardCm }) => ({
    type,
    mount,
    foreCm,
    starboardCm,
  }));
  return { lengthCm, beamCm, guns: places };
}

function shipShown({ battle, tables }: Scene, ship: Ship): ReplayShip {
  const { name, side, size, points, oars, crew } = ship;
  const { shipClass } = ship.combatant;
  const { rig = 'ship', masts = 1 } = shipClass.sail ?? {};
  const overruled = shipClass.overruled ? overruledInWords(gameValuesOf(shipClass, tables)) : [];
  const card = { size, moveCm: tables.sizes[size].moveCm, points, oars, crew, rig, masts };
  return {
    name,
    side,
    className: shipClass.name,
    type: shipClass.type,
    lengthYd: round(ship.lengthCm * YARDS_PER_CM),
    ...UNRATED,
    under: {
      skirmish: {
        kind: 'ship',
        ...modelOf(ship),
        ...card,
        menAFigure: round(menAFigure(battle, ship), 1),
      },
    },
    ...(overruled.length > 0 && { overruled }),
  };
}

/** The water that a battery's guns command, for the plan. */
function arcsOf({ tables }: Scene, { guns, battery, lengthCm }: Site): ReplayBattery[] {
  if (!battery) return [];
  const mostCm = Math.max(0, ...guns.map(({ type }) => reachCm(tables, type, 'round')));
  const reachYd = (mostCm + lengthCm / 2) * YARDS_PER_CM;
  const unrated = { calibreMm: 0, size: 0, rateOfFire: 0, penetration: [] };
  return [{ ...unrated, reachYd, guns: guns.map(() => [0, battery.arcDeg]) }];
}

function siteShown(scene: Scene, site: Site, { ground }: Contact): ReplayShip {
  const { id, name, side, points, battery } = site;
  const soft = ground?.softTargets.find((each) => each.id === id);
  const height = (soft ?? ground?.batteries.find((each) => each.id === id))?.height ?? 'sea level';
  return {
    name,
    side,
    className: soft?.kind ?? 'shore battery',
    type: soft?.kind ?? 'battery',
    lengthYd: site.lengthCm * YARDS_PER_CM,
    ...UNRATED,
    batteries: arcsOf(scene, site),
    shore: { height, behindHill: false, blindYd: 0 },
    under: { skirmish: { kind: 'site', ...modelOf(site), points, arcDeg: battery?.arcDeg ?? 0 } },
  };
}

function ownHead({ battle, tables }: Scene): SkirmishHead {
  return {
    terms: battle.terms,
    yardsPerCm: YARDS_PER_CM,
    changeCm: tables.helm.changeCm,
    swingTurns: tables.helm.swingTurns,
    rakeDeg: tables.gunnery.rakeDeg,
    lastTurn: tables.ending.mostTurns,
    outCm: tables.ending.outCm,
    figures: battle.figures.map(({ name, role, arm, side, home }) => ({
      name,
      role,
      arm,
      side,
      home,
    })),
    boats: battle.boats.map((boat) => {
      const { place, name, side, oars, seats, points } = boat;
      return { place, name, side, oars, seats, points, ...modelOf(boat) };
    }),
  };
}

export function headOf(scene: Scene, contact: Contact): ReplayHead {
  const { battle, tables } = scene;
  const { edits } = contact;
  return {
    version: 1,
    rules: 'skirmish',
    began: contact.at,
    turnMin: tables.scale.turnMin,
    bracketYd: tables.helm.changeCm * YARDS_PER_CM,
    ...settingShown(contact, battle.wind.fromDeg),
    ships: [
      ...battle.ships.map((ship) => shipShown(scene, ship)),
      ...battle.sites.map((site) => siteShown(scene, site, contact)),
    ],
    factors: {},
    under: { skirmish: ownHead(scene) },
    ...(edits && { edits }),
    ...groundShown(battle, spotOf, tables.shoals.reachCm * YARDS_PER_CM),
  };
}
