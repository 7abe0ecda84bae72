import type { Civilian, FactOf, Warship } from '../../engine/campaign/events.ts';
import { forceInWords } from '../names.ts';
import { distanceInWords, withArticle } from '../numbers.ts';
import { compassPoint, vesselTitle } from '../phrases.ts';
import { say, sentences, ship, type Prose, type Words } from '../prose.ts';
import { ROUTINE } from '../repeats.ts';
import { inSetting, lookoutInWords, placeOf, rangeAndBearing } from '../setting.ts';
import { comesAfter, oneOf, type Occasion, type Teller } from '../telling.ts';

type Met = FactOf<'civilian-met' | 'warship-met'>;

const AT_WORK: Partial<Record<string, [string, ...string[]]>> = {
  trawler: ['had her trawl down', 'was hauling her trawl', 'was working her gear'],
  smack: ['was towing her trawl under easy sail', 'was hove to, gutting her catch'],
  drifter: ['was lying to her nets', 'was hauling her nets'],
  lugger: ['was lying to her nets', 'was shooting her nets'],
};

/** ENC-11: an enemy fishing boat may prove neutral, so her name and port are not yet read. */
export function isInDoubt({ kind, allegiance }: Civilian): boolean {
  return kind === 'fishing boat' && allegiance === 'hostile';
}

export function warshipInWords({ adjective, type, name }: Warship): Prose {
  return say`the ${adjective} ${type} ${ship(name)}`;
}

function civilianInWords(vessel: Civilian, second: boolean, { paragraph }: Occasion): Words {
  const title = vesselTitle(vessel);
  if (!isInDoubt(vessel)) return say`the ${title} ${ship(vessel.name)}`;
  const alike = paragraph.some(
    (fact) => fact.kind === 'civilian-met' && vesselTitle(fact.vessel) === title,
  );
  return second && alike ? `another ${title}` : withArticle(title);
}

/** A force may meet more than one vessel in a square, and they share a paragraph. */
export function isSecondMeeting({ force }: Pick<Met, 'force'>, occasion: Occasion): boolean {
  return (
    comesAfter(occasion, force, 'civilian-dealt-with', 'warship-met', 'smoke-seen', 'signalled') &&
    !occasion.paragraph.some(({ kind }) => kind === 'enemy-sighted')
  );
}

function sightingOf(met: Met, vessel: Words, occasion: Occasion): Prose {
  const { force, scene, lookout } = met;
  const lies = rangeAndBearing(lookout);
  if (isSecondMeeting(met, occasion)) {
    return oneOf(occasion, `second ${lies}`, [
      say`also in sight, ${lies}, was ${vessel}.`,
      say`${vessel} was in sight as well, ${lies}.`,
      say`${ship(lookout.ship)} then made out ${vessel}, ${lies}.`,
    ]);
  }
  const ours = forceInWords(force, occasion);
  const watcher = lookoutInWords(force, lookout, occasion);
  const place = placeOf(scene);
  const set = (sentence: Prose): Prose => inSetting(scene, occasion, sentence);
  return oneOf(occasion, `meeting ${force.name}`, [
    set(say`${watcher} made out ${vessel} ${place}, ${lies}.`),
    set(say`${ours} fell in with ${vessel} ${place}.`),
    set(say`${ours} came within ${distanceInWords(lookout.rangeNm)} of ${vessel} ${place}.`),
    say`${ours}, ${place}, sighted ${vessel}, ${lies}.`,
    say`${place}, ${watcher} reported ${vessel}, ${lies}.`,
  ]);
}

function businessOf({ vessel, lookout }: FactOf<'civilian-met'>, occasion: Occasion): string {
  const { kind, rig, destination, courseDeg } = vessel;
  const topic = `business ${rangeAndBearing(lookout)}`;
  if (kind === 'fishing boat') {
    const homeward = isInDoubt(vessel) ? [] : [`was making for ${destination} with her catch`];
    return `She ${oneOf(occasion, topic, [...(AT_WORK[rig] ?? ['was fishing']), ...homeward])}.`;
  }
  return oneOf(occasion, topic, [
    `She was bound for ${destination}.`,
    `She was steering ${compassPoint(courseDeg)}, for ${destination}.`,
    `She was on passage to ${destination}.`,
  ]);
}

/** WIR-5: we know that she is sending, and never who hears. */
function wirelessOf(vessel: Civilian, occasion: Occasion): string {
  const topic = `wireless ${vesselTitle(vessel)}`;
  if (vessel.allegiance === 'own' || vessel.allegiance === 'allied') {
    return 'Her operator, meaning no harm, sent out word of us.';
  }
  return vessel.allegiance === 'hostile'
    ? oneOf(occasion, topic, [
        'Her wireless began calling at once.',
        'She was sending by wireless as fast as she could.',
      ])
    : oneOf(occasion, topic, [
        'Within minutes she was reporting us by wireless.',
        'Her operator was soon at his key, telling the world of us.',
      ]);
}

export const civilianMet: Teller<'civilian-met'> = (met, occasion) => {
  const { force, vessel, scene, transmitting } = met;
  if (met.unremarked) {
    const passed = civilianInWords(vessel, false, occasion);
    return {
      prose: sentences(say`${forceInWords(force, occasion)} passed ${passed} ${placeOf(scene)}.`),
      quiet: met.routine !== true,
      gist: { topic: ROUTINE, force: force.name, square: scene.square, weather: null },
    };
  }
  const follows = isSecondMeeting(met, occasion);
  return {
    prose: sentences(
      sightingOf(met, civilianInWords(vessel, follows, occasion), occasion),
      businessOf(met, occasion),
      transmitting && wirelessOf(vessel, occasion),
    ),
    follows,
    mark: { position: scene.position, label: vesselTitle(vessel) },
  };
};

export const warshipMet: Teller<'warship-met'> = (met, occasion) => {
  const { vessel, allegiance, scene, transmitting } = met;
  const course = compassPoint(vessel.courseDeg);
  const conduct =
    allegiance === 'own'
      ? 'She was on patrol, and made her number.'
      : oneOf(occasion, `conduct ${vessel.name}`, [
          `She showed her colours and stood on to the ${course}.`,
          `She looked us over, and held on for ${vessel.destination}.`,
        ]);
  return {
    prose: sentences(
      sightingOf(met, warshipInWords(vessel), occasion),
      conduct,
      transmitting && 'Her wireless was heard, in cipher.',
    ),
    follows: isSecondMeeting(met, occasion),
    mark: { position: scene.position, label: `${vessel.adjective} ${vessel.type}` },
  };
};

export const smokeSeen: Teller<'smoke-seen'> = (seen, occasion) => {
  const { force, scene } = seen;
  const follows = isSecondMeeting(seen, occasion);
  if (comesAfter(occasion, force, 'smoke-seen')) {
    return { prose: say`More smoke, on another bearing, came to nothing either.`, follows };
  }
  const horizon = scene.light !== 'dark' && (scene.sky === 'clear' || scene.sky === 'rain');
  const sign = horizon ? 'distant smoke' : 'a drift of funnel smoke';
  const ours = forceInWords(force, occasion);
  return {
    prose: sentences(
      follows
        ? `We also saw ${sign}.`
        : inSetting(scene, occasion, say`${ours} saw ${sign} ${placeOf(scene)}.`),
      oneOf(occasion, `smoke ${force.name}`, [
        'Nothing came of it.',
        'Whoever made it did not show herself.',
        'No ship was made out under it.',
      ]),
    ),
    follows,
    mark: { position: scene.position, label: 'Smoke' },
  };
};

/** FOR-6: routine duty has its line. The log keeps one a day, and folds any more. */
export const nothingMet: Teller<'nothing-met'> = ({ force, scene, routine }, occasion) => {
  const ours = forceInWords(force, occasion);
  const place = placeOf(scene);
  const gist = { force: force.name, square: scene.square, weather: null };
  if (!routine) return { prose: sentences(say`${ours} met nothing ${place}.`), quiet: true, gist };
  const line = oneOf(occasion, `routine ${force.name}`, [
    say`${ours}, ${place}, met no shipping.`,
    say`${ours} was at sea ${place}, and saw no traffic.`,
    say`${ours} kept the sea ${place}. No shipping was met.`,
  ]);
  return { prose: sentences(line), gist };
};
