import { distance } from '../../../plane.ts';
import type { Contact } from '../../contact.ts';
import { afloat, enemyOf, nearestTo, sideAt, type Battle } from '../battle.ts';
import { fortsOf, isFort, sitesOf, type Site } from './inshore.ts';
import { NEARSHORE } from './tables.ts';

function isMilitary(site: Site): boolean {
  return isFort(site) || NEARSHORE.objective.militaryKinds.includes(site.kind);
}

function cameWithShips({ ships }: Battle, side: number): boolean {
  return ships.some((ship) => ship.side === side);
}

/** NSH-1: a bombardment is aimed at the works nearest the enemy's station, or at the town if the place has none. */
export function markObjectives(battle: Battle, { sides }: Pick<Contact, 'sides'>): void {
  for (const [side, { aim, lastSeen }] of battle.sides.entries()) {
    const bombards =
      aim === 'bombard' || (aim === 'fight' && !cameWithShips(battle, enemyOf(side)));
    if (!cameWithShips(battle, side) || !bombards) continue;
    const sites = sitesOf(battle, enemyOf(side));
    const marks = sides[side]?.marks;
    if (marks) {
      for (const site of sites) site.objective = marks.includes(site.id);
      continue;
    }
    const worthy = sites.some(isMilitary) ? sites.filter(isMilitary) : sites;
    const nearest = nearestTo(lastSeen.position, worthy);
    if (!nearest) continue;
    for (const site of worthy) {
      site.objective = distance(site.position, nearest.position) <= NEARSHORE.objective.withinYd;
    }
  }
}

/** What a side has yet to destroy. */
export function objectivesOf(battle: Battle, side: number): Site[] {
  return sitesOf(battle, enemyOf(side)).filter(({ objective }) => objective);
}

/** Whether a side came to bombard, and has destroyed all that it came for. */
export function hasSilenced(battle: Battle, side: number): boolean {
  const came = battle.inshore?.sites.some((site) => site.objective && site.side === enemyOf(side));
  return came === true && objectivesOf(battle, side).length === 0;
}

/** Whether a side is still in the battle by its coast, with or without ships. */
export function holdsOut(battle: Battle, side: number): boolean {
  if (!battle.inshore || afloat(battle, enemyOf(side)).length === 0) return false;
  if (objectivesOf(battle, enemyOf(side)).length > 0) return true;
  return !cameWithShips(battle, side) && fortsOf(battle, side).length > 0;
}

/** HND-2: a coast cannot be lost sight of. The action lasts while he presses it, or its guns reach him. */
export function isEngagedWithShore(battle: Battle): boolean {
  return [0, 1].some((side) => {
    if (!holdsOut(battle, enemyOf(side))) return false;
    if (!sideAt(battle, side).withdrawing) return true;
    return fortsOf(battle, enemyOf(side)).some((fort) =>
      afloat(battle, side).some((ship) => distance(ship.position, fort.position) <= fort.reachYd),
    );
  });
}

/** HND-2: a bombardment goes forward while its ships fire on the shore, or are on their way in. */
export function isBombarding(battle: Battle, side: number): boolean {
  const objectives = objectivesOf(battle, side);
  if (objectives.length === 0 || sideAt(battle, side).withdrawing) return false;
  const onPassage = battle.divisions.some(
    (each) => each.side === side && each.byCaptain && (each.passage?.legs?.length ?? 0) > 0,
  );
  return (
    onPassage ||
    afloat(battle, side).some(
      ({ rangedOn, position, cameFrom }) =>
        (rangedOn ?? 0) >= battle.ships.length ||
        objectives.some(
          (site) => distance(position, site.position) < distance(cameFrom, site.position),
        ),
    )
  );
}
