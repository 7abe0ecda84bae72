import type { Weather } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { seeingAt, type Skies } from '../../engine/campaign/scene.ts';
import type { World } from '../../engine/campaign/umpire.ts';
import { HOUR, WATCH, type Minute } from '../../engine/clock.ts';
import { between, distance, round, roundPoint } from '../../engine/plane.ts';
import { forceInWords } from '../names.ts';
import { distanceInWords } from '../numbers.ts';
import { capital, say, sentences } from '../prose.ts';
import { placeOf } from '../setting.ts';
import { approachesOf, type Approach } from './approaches.ts';
import type { Chronicle } from './chronicle.ts';
import type { Cruise } from './cruises.ts';
import type { Disclosure } from './disclosure.ts';
import { positionAt, timesOf } from './tracks.ts';
import type { Moment } from './types.ts';

export type NearMiss = Moment & { nm: number; theirs: Cruise };

const NEAR_NM = 25;
/** Forces this near each other are in company, and a sighting of one is a sighting of all. */
const COMPANY_NM = 6;
const CALM: Skies = { wind: { fromDeg: 0, force: 0 }, systems: [] };
const LIGHTS = { day: 'daylight', twilight: 'twilight', dark: 'night' };

function skiesAt({ hours }: Chronicle, at: Minute): Skies | null {
  const hour = hours.lastBy(at);
  if (!hour || at - hour.at > HOUR) return null;
  const systems = hour.systems.map(([kind, x, y, radiusNm, force]) => ({
    kind,
    centre: { x, y },
    radiusNm,
    force,
  }));
  return { wind: hour.wind, systems };
}

function loggedSky({ skies }: Cruise, at: Minute): Weather['sky'] {
  return skies.findLast(([logged]) => Math.abs(logged - at) <= WATCH / 2)?.[1] ?? 'clear';
}

/** What kept two forces from each other's sight, or null if nothing should have. */
function hidingOf(
  world: World,
  { chronicle }: Disclosure,
  ours: Cruise,
  approach: Approach,
): { short: string; long: string } | null {
  const { at, nm } = approach;
  const { visibilityNm: limits } = world.house.weather;
  const midway = between(approach.ours, approach.theirs, 0.5);
  const skies = skiesAt(chronicle, at);
  const { light, visibilityNm: lightNm } = seeingAt(world, CALM, midway, at);
  const sky = skies ? seeingAt(world, skies, midway, at).sky : loggedSky(ours, at);
  const clearNm = limits.day * world.house.sighting.smokeFactor;
  const skyNm = {
    clear: clearNm,
    rain: limits.rain,
    'heavy rain': limits.heavyRain,
    fog: limits.fog,
  }[sky];
  const gloom = light === 'dark' ? 'the dark' : 'the half-light';
  const causes = [
    ...(light !== 'day' && nm > lightNm ? [gloom] : []),
    ...(sky !== 'clear' && nm > skyNm ? [sky === 'fog' ? 'the fog' : 'the rain'] : []),
  ];
  const weather = sky === 'clear' ? 'and clear' : `with ${sky}`;
  const seeing = `It was ${LIGHTS[light]}, ${weather}, and a lookout could see ${distanceInWords(Math.min(lightNm, skyNm))}.`;
  if (nm > clearNm) {
    const long = `${seeing} Even on a clear day their ${voiced(world, { steam: 'smoke', sail: 'topsails' })} would have been just under the horizon.`;
    return { short: 'over the horizon', long };
  }
  if (causes.length === 0) return null;
  const hidden = causes.join(' and ');
  return {
    short: `in ${hidden}`,
    long: `${seeing} ${capital(hidden)} hid them: on a clear day each would have seen the other.`,
  };
}

/** Closest approaches without a sighting, among the tracks that may be shown. */
export function nearMissesOf(world: World, disclosure: Disclosure): NearMiss[] {
  const { chart } = world;
  const sightings = disclosure.filings.filter(
    (filing) => disclosure.isOurs(filing) && filing.report.source === 'sighting',
  );
  const enemies = [...disclosure.tracks]
    .filter(([cruise]) => !disclosure.isOurs(cruise))
    .map(([theirs, theirTrack]) => ({ theirs, theirTrack, ...timesOf(theirTrack) }));
  const misses: NearMiss[] = [];
  for (const [ours, ourTrack] of disclosure.subjects) {
    const { begins, ends } = timesOf(ourTrack);
    const atSea = enemies.filter((enemy) => enemy.begins <= ends && enemy.ends >= begins);
    for (const { theirs, theirTrack } of atSea) {
      for (const approach of approachesOf(ourTrack, theirTrack, NEAR_NM)) {
        const { from, to, at, nm } = approach;
        const sighted = sightings.some(({ report, of }) => {
          if (report.at < from - HOUR || report.at > to + HOUR) return false;
          const there = positionAt(theirTrack, report.at);
          return of === theirs || (there && distance(there, report.position) <= COMPANY_NM);
        });
        const toldAlready = misses.some(
          (other) =>
            Math.abs(other.at - at) <= HOUR / 2 &&
            distance(other.position ?? approach.ours, approach.ours) <= COMPANY_NM &&
            distance(other.across ?? approach.theirs, approach.theirs) <= COMPANY_NM,
        );
        if (sighted || toldAlready || !chart.isClear(approach.ours, approach.theirs)) continue;
        const hiding = hidingOf(world, disclosure, ours, approach);
        if (!hiding) continue;
        const midway = between(approach.ours, approach.theirs, 0.5);
        const place = placeOf({
          whereabouts: chart.whereabouts(midway),
          square: chart.squareAt(midway),
        });
        const [we, they] = [forceInWords(ours.force, world), forceInWords(theirs.force, world)];
        misses.push({
          at,
          kind: 'near miss',
          ours: null,
          title: `${capital(distanceInWords(nm))} apart, ${hiding.short}`,
          prose: sentences(
            say`${we} and ${they} passed within ${distanceInWords(nm)} of each other ${place}, and neither knew it.`,
            hiding.long,
          ),
          position: roundPoint(approach.ours, 1),
          across: roundPoint(approach.theirs, 1),
          battleId: null,
          thread: [],
          nm: round(nm, 1),
          theirs,
        });
      }
    }
  }
  return misses;
}
