import { marked } from '../../dice/dice.ts';
import type { Roll } from '../../dice/roll.ts';
import { bearingDeg, clamp, round, turnDeg, type Point } from '../../plane.ts';
import { rowFor } from '../../tables/table.ts';
import { ownershipOf } from '../../tables/edits.ts';
import type { Hit } from '../replay.ts';
import { PERCENT, type Battery, type Warship } from './battle.ts';
import type { Location, Risk } from './damage-tables.ts';
import { startFire } from './fires.ts';
import { compartmentAt, flood } from './flooding.ts';
import { harm } from './harm.ts';
import { noteUnscathed, type Play } from './play.ts';
import type { BatteryRating } from './ratings.ts';
import type { SteamTables } from './tables.ts';

/** One shell that has hit. Any gun will do, afloat or ashore. */
export interface Shell {
  gun: Pick<BatteryRating, 'calibreMm' | 'blow' | 'penetration'>;
  from: Point;
  target: Warship;
  rangeYd: number;
  key: string;
}

/** STM-2: the last value holds beyond the third bracket. */
export function penetrationAt(gun: Shell['gun'], rangeYd: number, tables: SteamTables): number {
  const { penetration } = gun;
  const bracket = clamp(Math.ceil(rangeYd / tables.bracketYd), 1, penetration.length);
  return penetration[bracket - 1] ?? 0;
}

/** A ship that lacks the battery named is hit in her lightest. */
export function batteryStruck({ batteries }: Warship, { battery }: Location): Battery | undefined {
  if (!battery) return undefined;
  if (battery === 'main') return batteries[0];
  return (battery === 'secondary' ? batteries[1] : undefined) ?? batteries.at(-1);
}

/** STM-2: turrets are as well covered as the vitals. */
export function armourAt(target: Warship, location: Location): number {
  if (batteryStruck(target, location)?.inTurrets) return target.armour.vitals;
  return location.armour === 'none' ? 0 : target.armour[location.armour];
}

export function canWreck({ gun }: Shell, struck: Battery, { damage }: SteamTables): boolean {
  return gun.calibreMm >= struck.calibreMm * damage.wrecksFromCalibreShare;
}

/** A ship with no guns has no magazine. */
export function riskAt(target: Warship, place: Location): Risk | null {
  return place.risk && (place.risk !== 'magazine' || batteryStruck(target, place))
    ? place.risk
    : null;
}

/** STM-4: a die picks the gun. One that is wrecked already cannot be wrecked again. */
function strikeGun(shell: Shell, struck: Battery, { dice, tables }: Play): Hit['gun'] {
  if (!canWreck(shell, struck, tables)) return undefined;
  const { rule } = tables.damage.location;
  const key = `${shell.key}/gun`;
  const sides = struck.guns.length;
  const roll = sides > 1 ? marked({ rule, sides, face: dice(key, sides) }, dice, [key]) : null;
  const gun = (roll?.face ?? 1) - 1;
  const wrecked = !struck.wrecked.includes(gun);
  if (wrecked) struck.wrecked.push(gun);
  return { battery: shell.target.batteries.indexOf(struck), roll, wrecked };
}

/** The heavier the shell, the likelier; and for some risks, the smaller the ship. */
export function riskPct({ gun, target }: Shell, risk: Risk, { damage }: SteamTables): number {
  const { perPoint, perHullPct, mostPct } = damage.risks[risk];
  const pct = gun.blow * (perPoint + (perHullPct * PERCENT) / target.endurance);
  return Math.min(mostPct, Math.floor(pct));
}

/** The die that brought the trouble also places it: odd is forward, or to starboard. */
function befall(shell: Shell, risk: Risk, roll: Roll, play: Play): void {
  const { target, from } = shell;
  const { incidents, tables } = play;
  const [ship, rolls, odd] = [target.place, [roll], roll.total % 2 === 1];
  switch (risk) {
    case 'fire':
      startFire(target, rolls, play);
      return;
    case 'flooding': {
      const starboard = turnDeg(target.courseDeg, bearingDeg(target.position, from)) > 0;
      flood(target, compartmentAt({ forward: odd, starboard }), 1, rolls, play);
      return;
    }
    case 'bridge':
      target.dazedTurns = tables.damage.dazedTurns + 1;
      incidents.push({ kind: 'bridge-wrecked', ship, rolls });
      return;
    case 'steering':
      target.jammed = odd ? 1 : -1;
      incidents.push({ kind: 'steering-jammed', ship, rolls });
      return;
    case 'magazine':
      target.doom = 'blew up';
      incidents.push({ kind: 'caught-fire', ship, rolls });
  }
}

/** STM-4: a shell that gets in may do worse than its blow. */
function runRisk(shell: Shell, risk: Risk, play: Play): void {
  const { location, risks } = play.tables.damage;
  const to = riskPct(shell, risk, play.tables);
  if (to < 1) return;
  const key = `${shell.key}/${risk}`;
  const face = play.dice(key, PERCENT);
  const { title, yes, no } = risks[risk];
  const roll = {
    rule: location.rule,
    title,
    sides: PERCENT,
    faces: [face],
    modifiers: [],
    needs: { from: 1, to },
    total: face,
    row: face <= to ? yes : no,
    secret: false,
  };
  marked(roll, play.dice, [key]);
  if (face <= to) befall(shell, risk, roll, play);
  else noteUnscathed(play, shell.target, [roll]);
}

/** STM-4: where a shell strikes, whether the armour there keeps it out, and what it wrecks. */
export function landHit(shell: Shell, play: Play): Hit {
  const { dice, tables } = play;
  const { gun, target, rangeYd } = shell;
  const { location: table, keptOutShare } = tables.damage;
  const key = `${shell.key}/${table.name}`;
  const face = dice(key, table.sides);
  const row = rowFor(table, face);
  if (!row) throw new Error(`"${table.title}" has no row for ${face}.`);
  const place = row.result;
  const penetration = penetrationAt(gun, rangeYd, tables);
  const armour = armourAt(target, place);
  const pierced = penetration >= armour;
  const effect = pierced ? place : { hull: place.hull, engines: 0, men: place.men };
  const blow = round(gun.blow * (pierced ? 1 : keptOutShare), 4);
  const { hullPct, enginesPct, casualties } = harm(target, blow, effect, tables);
  const hit: Hit = {
    roll: marked({ rule: table.rule, sides: table.sides, face, ...ownershipOf(table) }, dice, [
      key,
    ]),
    part: place.part,
    row: row.text,
    penetration,
    armour,
    pierced,
    hullPct,
    enginesPct,
    casualties,
  };
  target.hitsTaken++;
  if (!pierced) return hit;
  const struck = batteryStruck(target, place);
  const wreck = struck && strikeGun(shell, struck, play);
  if (wreck) hit.gun = wreck;
  const risk = riskAt(target, place);
  if (risk) runRisk(shell, risk, play);
  return hit;
}
