import type { Lookout, Named, Scene } from '../engine/campaign/events.ts';
import { voiced, wordsOf, type Voiced } from '../engine/campaign/lexicon/lexicon.ts';
import { isOpenWater, OPEN_WATER } from '../engine/chart/whereabouts.ts';
import { DAY, dayOf, HOUR, type Minute } from '../engine/clock.ts';
import { bearingDeg, distance, round } from '../engine/plane.ts';
import { forceInWords, portInWords } from './names.ts';
import { distanceInWords, numberInWords } from './numbers.ts';
import { commanderInBrief, surnameOf } from './officers.ts';
import { bearingInWords, compassPoint } from './phrases.ts';
import { listOf, plainText, say, ship, type Prose, type Words } from './prose.ts';
import { leaguesInWords } from './sailing-log/sea-words.ts';
import { windSettings } from './sailing-log/weather.ts';
import { oneOf, type Occasion, type Wordings } from './telling.ts';
import { GALE_FORCE, windByName } from './weather.ts';
import { prizesUnder } from '../engine/campaign/commerce/calling.ts';

const NOON = 12 * HOUR;
/** Shares of the moon's disc. */
const BRIGHT_MOON = 0.5;
const FULL_MOON = 0.95;
const STRONG_BREEZE_FORCE = 6;
/** On the Douglas scale. */
const SEAS = ['calm', 'calm', 'smooth', 'slight', 'moderate', 'rough', 'very rough', 'high'];
const SMOOTH_SEA = 2;
const ROUGH_SEA = 5;
const RECKONED_TO_NM = 10;

type Choices = Wordings<string | null>;
type Moment = Pick<Occasion, 'at' | 'scenario'>;

function nightOf({ moon, sky }: Scene): Choices {
  if (sky === 'rain') return ['in darkness and rain', 'on a wet night', 'in the dark'];
  if (moon >= FULL_MOON) return ['under a full moon', 'by moonlight', 'in bright moonlight'];
  if (moon >= BRIGHT_MOON) return ['by moonlight', 'under a bright moon', 'with the moon up'];
  if (moon > 0) return ['by what little moon there was', 'in the dark', 'under a thin moon', null];
  return ['on a moonless night', 'in the dark', 'in pitch darkness', 'with no moon', null];
}

function isMorning(at: Minute): boolean {
  return at - dayOf(at) * DAY < NOON;
}

function twilightOf({ at }: Moment): Choices {
  return isMorning(at)
    ? ['in the first grey light', 'at first light', 'as day broke', 'at dawn']
    : ['at dusk', 'in the last of the light', 'as the light went', 'after sunset'];
}

/** Fair weather is usual, so it is seldom mentioned. */
function dayOfWeather({ sky, wind, seaState }: Scene): Choices {
  if (sky === 'rain') return ['in the rain', 'in steady rain', 'with rain falling', null];
  if (seaState >= ROUGH_SEA) return ['in a rough sea', `in ${windByName(wind)}`];
  if (wind.force >= STRONG_BREEZE_FORCE) return [`in ${windByName(wind)}`, null];
  if (wind.force === 0) return ['in a flat calm', 'with not a breath of wind', null];
  const sea = seaState <= SMOOTH_SEA ? 'in smooth water' : null;
  return ['in clear weather', `in ${windByName(wind)}`, sea, null, null, null, null, null];
}

function settingsOf(scene: Scene, moment: Moment): Choices {
  const { sky, light, wind, visibilityNm } = scene;
  const night = light === 'dark';
  if (sky === 'fog') {
    const limit = `with fog down to ${distanceInWords(visibilityNm)}`;
    return [night ? 'in fog and darkness' : 'in thick fog', 'in fog', limit];
  }
  if (sky === 'heavy rain')
    return ['in heavy rain', night ? 'on a night of rain' : 'in a downpour'];
  if (wind.force >= GALE_FORCE) return [`in ${windByName(wind)}`, 'in a heavy sea'];
  if (night) return nightOf(scene);
  return light === 'twilight' ? twilightOf(moment) : dayOfWeather(scene);
}

/** The light, the moon and the fog are the same in any age, but take turns with the wind. */
function settingsUnderSail(scene: Scene, moment: Moment): Choices {
  if (scene.sky === 'fog') return ['in thick weather', 'in a thick fog', 'it being very thick'];
  if (scene.sky === 'heavy rain') return ['in heavy rain', 'in thick, dirty weather'];
  if (scene.light === 'day' || scene.wind.force >= GALE_FORCE) return windSettings(scene);
  const [wind] = windSettings(scene);
  return [wind, ...(scene.light === 'dark' ? nightOf(scene) : twilightOf(moment))];
}

/** The one thing about the light or the weather that a lookout would remember, if there is any. */
export function settingOf(scene: Scene, moment: Moment): string | null {
  const settings = voiced(moment, { steam: settingsOf, sail: settingsUnderSail });
  return oneOf(moment, `setting ${scene.square}`, settings(scene, moment));
}

/** "At dusk, the squadron sighted…". It is left out if the minute has had its weather already. */
export function inSetting(scene: Scene, occasion: Occasion, sentence: Words): Prose {
  const isSet = occasion.paragraph.some((fact) => 'scene' in fact);
  const setting = !isSet && settingOf(scene, occasion);
  return say`${setting && `${setting}, `}${sentence}`;
}

function lightOf({ light, moon, sky }: Scene, at: Minute): string {
  if (light === 'day') return 'It was daylight';
  if (light === 'twilight') return isMorning(at) ? 'Day was breaking' : 'The light was going';
  if (sky !== 'clear' || (moon > 0 && moon < BRIGHT_MOON)) return 'It was dark';
  return moon > 0 ? 'It was a moonlit night' : 'The night was moonless';
}

/** "Day was breaking, with a fresh westerly breeze and a moderate sea, and one could see five miles." */
export function conditionsOf(scene: Scene, at: Minute): string {
  const { sky, light, wind, seaState, visibilityNm } = scene;
  const sea = `a ${SEAS[Math.min(seaState, SEAS.length - 1)] ?? ''} sea`;
  const state = plainText(
    listOf([sky !== 'clear' && sky, wind.force > 0 && windByName(wind), sea]),
  );
  const opening = light === 'day' && sky === 'clear' ? 'The weather was clear' : lightOf(scene, at);
  return `${opening}, with ${state}; visibility was ${distanceInWords(visibilityNm)}.`;
}

/** "on the Dogger Bank (E8)". The square lets a reader follow on the chart. A battle off it has none. */
export function placeOf({ whereabouts, square }: Pick<Scene, 'whereabouts' | 'square'>): string {
  if (square === '') return whereabouts;
  return isOpenWater(whereabouts)
    ? `in square ${square}`
    : `${portInWords(whereabouts)} (${square})`;
}

const RECKONINGS: Voiced<(offNm: number, deg: number) => string> = {
  steam: (offNm, deg) => {
    const miles = Math.max(1, round(offNm / RECKONED_TO_NM)) * RECKONED_TO_NM;
    return `${numberInWords(miles)} miles ${compassPoint(deg)}`;
  },
  sail: (offNm, deg) => `${leaguesInWords(Math.max(offNm, 2))} ${compassPoint(deg)}`,
};

/** As `placeOf`, but open water is reckoned from the nearest port: "ninety miles east of the Tyne (D7)". */
export function watersOf(
  scene: Pick<Scene, 'whereabouts' | 'square' | 'position'>,
  reader: Pick<Occasion, 'scenario'> & Partial<Pick<Occasion, 'chart'>>,
): string {
  const { chart } = reader;
  const { whereabouts, square, position } = scene;
  if (square === '' || !chart || !isOpenWater(whereabouts)) return placeOf(scene);
  const port = chart.ports.reduce((nearest, each) =>
    distance(each.position, position) < distance(nearest.position, position) ? each : nearest,
  );
  const reckon = voiced(reader, RECKONINGS);
  const offing = reckon(distance(port.position, position), bearingDeg(port.position, position));
  return `some ${offing} of ${portInWords(port.name)} (${square})`;
}

/** "E8, on the Dogger Bank", for a square that an order names. */
export function squareInWords(square: string, whereabouts = OPEN_WATER): string {
  return isOpenWater(whereabouts) ? square : `${square}, ${portInWords(whereabouts)}`;
}

/** A distance at sea, in miles or in leagues. */
export function rangeOf(rangeNm: number, reader: Pick<Occasion, 'scenario'>): string {
  return voiced(reader, { steam: distanceInWords, sail: leaguesInWords })(rangeNm);
}

/** "four miles on the port bow". */
export function rangeAndBearing(
  { rangeNm, offBowDeg }: Lookout,
  reader: Pick<Occasion, 'scenario'>,
): string {
  const bearing = bearingInWords(offBowDeg, wordsOf(reader).port);
  return `${rangeOf(rangeNm, reader)} ${bearing.startsWith('on ') ? '' : 'off, '}${bearing}`;
}

/** "*Berlin* (Fregattenkapitän Lenz)". A ship that is alone on an operation has its commander. */
export function shipAndCaptain(name: string, force: Named | null, { officers }: Occasion): Prose {
  const captain = (force?.lone ? officers.commanderOf(force) : null) ?? officers.captainOf(name);
  return say`${ship(name)}${captain !== null && ` (${captain})`}`;
}

/** "*Berlin* of the Raiding Squadron", now and then with her captain. */
export function lookoutInWords(force: Named, lookout: Lookout, occasion: Occasion): Prose {
  const named = shipAndCaptain(lookout.ship, force, occasion);
  const plain = ship(lookout.ship);
  if (force.name === lookout.ship || force.name === prizesUnder(lookout.ship))
    return oneOf(occasion, 'captain', [named, plain]);
  const ours = forceInWords(force, occasion);
  const of = say`${plain} of ${ours}`;
  return oneOf(occasion, 'captain', [of, of, say`${named} of ${ours}`]);
}

/** Whoever gives the force its orders at sea, if the log knows his name. */
export function skipperOf(force: Named, { officers }: Occasion): string | null {
  const commander = officers.commanderOf(force);
  if (commander !== null) return commanderInBrief(commander);
  const captain = force.lone ? officers.captainOf(force.name) : null;
  return captain && surnameOf(captain);
}

/** Smoke cannot be seen in the dark, nor at any distance in fog or heavy rain. */
export function showsSmoke({ light, sky }: Pick<Scene, 'light' | 'sky'>): boolean {
  return light !== 'dark' && (sky === 'clear' || sky === 'rain');
}
