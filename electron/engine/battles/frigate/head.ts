/** What does not change during a battle, as the replay keeps it. */
import { round } from '../../plane.ts';
import type { Contact } from '../contact.ts';
import { overruledInWords } from '../game-value.ts';
import type { ReplayHead, ReplayShip } from '../replay.ts';
import { groundShown, settingShown } from '../sailing/head.ts';
import type { Ship, Site } from './battle.ts';
import { checksAt } from './limits.ts';
import type { Scene } from './play.ts';
import { gameValuesOf } from './ratings.ts';
import { spotOf } from './record.ts';
import { specialRules } from './special-rules.ts';
import { YARDS_PER_CM } from './terms.ts';

const SITE_CM = 1.5;
const UNRATED = { size: 0, armour: { vitals: 0, upperworks: 0 } };

function shipShown(scene: Scene, ship: Ship): ReplayShip {
  const { name, side, rating, crew } = ship;
  const { shipClass } = ship.combatant;
  const overruled = shipClass.overruled
    ? overruledInWords(gameValuesOf(shipClass, scene.tables))
    : [];
  const rig = shipClass.sail?.rig ?? 'ship';
  return {
    name,
    side,
    className: shipClass.name,
    type: shipClass.type,
    lengthYd: round(rating.lengthCm * YARDS_PER_CM),
    ...UNRATED,
    batteries: [],
    under: { frigate: { ...rating, crew, rig, checksAt: checksAt(scene, ship) } },
    ...(overruled.length > 0 && { overruled }),
  };
}

function siteShown(
  { tables }: Scene,
  { id, name, side, battery }: Site,
  { ground }: Contact,
): ReplayShip {
  const works = [...(ground?.batteries ?? []), ...(ground?.softTargets ?? [])].find(
    (each) => each.id === id,
  );
  const shore = { height: works?.height ?? 'sea level', behindHill: false, blindYd: 0 };
  const shown = { name, side, lengthYd: SITE_CM * YARDS_PER_CM, ...UNRATED, shore };
  if (works && 'kind' in works)
    return { ...shown, className: works.kind, type: works.kind, batteries: [] };
  const guns: ReplayShip['batteries'][number] = {
    calibreMm: works?.calibreMm ?? 0,
    size: 0,
    rateOfFire: 1,
    penetration: [],
    reachYd: tables.bands.long.toCm * YARDS_PER_CM,
    guns: Array.from({ length: battery?.guns ?? 0 }, () => [0, battery?.arcDeg ?? 0]),
  };
  return { ...shown, className: 'shore battery', type: 'battery', batteries: [guns] };
}

export function headOf(scene: Scene, contact: Contact): ReplayHead {
  const { battle, tables } = scene;
  const { edits } = contact;
  const head: ReplayHead = {
    version: 1,
    rules: 'frigate',
    began: contact.at,
    turnMin: tables.scale.turnMin,
    bracketYd: tables.bands.close.toCm * YARDS_PER_CM,
    ...settingShown(contact, battle.wind.fromDeg),
    ships: [
      ...battle.ships.map((ship) => shipShown(scene, ship)),
      ...battle.sites.map((site) => siteShown(scene, site, contact)),
    ],
    factors: {},
    under: {
      frigate: {
        terms: battle.terms,
        yardsPerCm: YARDS_PER_CM,
        bands: tables.bands,
        arcDeg: tables.gunnery.arcDeg,
        rakeDeg: tables.gunnery.rakeDeg,
        shallowDeg: tables.helm.shallowDeg,
        lastTurn: tables.ending.mostTurns,
      },
    },
    ...(edits && { edits }),
    ...groundShown(battle, spotOf, tables.grounding.hazardCm * YARDS_PER_CM),
  };
  for (const rule of specialRules()) rule.head?.(scene, head);
  return head;
}
