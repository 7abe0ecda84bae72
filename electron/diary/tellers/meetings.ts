import type { Civilian, FactOf, Warship } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { forceInWords, portInWords, pronounsOf } from '../names.ts';
import { distanceInWords, withArticle } from '../numbers.ts';
import { compassPoint, vesselTitle } from '../phrases.ts';
import { say, sentences, ship, type Prose, type Words } from '../prose.ts';
import { ROUTINE } from '../repeats.ts';
import {
  emptySea,
  errandUnderSail,
  glimpseUnderSail,
  sailSighted,
  type Glimpse,
} from '../sailing-log/meetings.ts';
import { inSetting, lookoutInWords, rangeAndBearing, showsSmoke, watersOf } from '../setting.ts';
import {
  comesAfter,
  inRotation,
  oneOf,
  type Occasion,
  type Teller,
  type Wordings,
} from '../telling.ts';

type Met = FactOf<'civilian-met' | 'warship-met'>;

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

/** Vessels met in one square share a paragraph, unless the first was a story in herself. */
export function isSecondMeeting({ force }: Pick<Met, 'force'>, occasion: Occasion): boolean {
  return (
    comesAfter(occasion, force, 'civilian-dealt-with', 'warship-met', 'smoke-seen', 'signalled') &&
    !occasion.paragraph.some(
      (fact) =>
        fact.kind === 'enemy-sighted' ||
        (fact.kind === 'civilian-dealt-with' && fact.action !== 'pass'),
    )
  );
}

/** `errand` says what she was about: "bound for Esbjerg". */
function sightingOf(met: Met, vessel: Words, errand: string, occasion: Occasion): Prose {
  const { force, lookout } = met;
  const lies = rangeAndBearing(lookout, occasion);
  if (isSecondMeeting(met, occasion)) {
    return inRotation(occasion, met.kind, [
      say`also in sight, ${lies}, was ${vessel}, ${errand}.`,
      say`${vessel}, ${errand}, was in sight as well.`,
      say`${ship(lookout.ship)} then made out ${vessel}, ${errand}.`,
    ]);
  }
  const wordings = voiced(occasion, { steam: steamerSighted, sail: sailSighted });
  return oneOf(occasion, `meeting ${force.name}`, wordings(met, vessel, errand, occasion));
}

function steamerSighted(
  met: Met,
  vessel: Words,
  errand: string,
  occasion: Occasion,
): Wordings<Prose> {
  const { force, scene, lookout } = met;
  const lies = rangeAndBearing(lookout, occasion);
  const ours = forceInWords(force, occasion);
  const watcher = lookoutInWords(force, lookout, occasion);
  const [place, range] = [watersOf(scene, occasion), distanceInWords(lookout.rangeNm)];
  const set = (sentence: Prose): Prose => inSetting(scene, occasion, sentence);
  return [
    set(say`${watcher}, ${place}, made out ${vessel} ${lies}, ${errand}.`),
    set(say`${ours} was ${place} when ${pronounsOf(force).it} fell in with ${vessel}, ${errand}.`),
    set(say`${ours}, ${place}, came within ${range} of ${vessel}, ${errand}.`),
    set(say`${vessel}, ${errand}, was sighted by ${ours} ${place}.`),
    say`${place}, ${watcher} reported ${vessel} ${lies}, ${errand}.`,
    say`${place}, ${ours} met ${vessel}, ${errand}.`,
  ];
}

function errandUnderSteam({ vessel }: FactOf<'civilian-met'>, known: boolean): Wordings<string> {
  const [port, point] = [portInWords(vessel.destination), compassPoint(vessel.courseDeg)];
  if (!known) return [`standing ${point}`, `heading ${point}`];
  if (vessel.kind === 'fishing boat') return [`making for ${port}`, `bound for ${port}`];
  return [`bound for ${port}`, `steering ${point} for ${port}`, `on passage to ${port}`];
}

function errandOf(met: FactOf<'civilian-met'>, occasion: Occasion): string {
  const errands = voiced(occasion, { steam: errandUnderSteam, sail: errandUnderSail });
  return oneOf(occasion, `errand ${met.vessel.rig}`, errands(met, !isInDoubt(met.vessel)));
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
        'She gave the alarm by wireless.',
        'She had wireless, and used it.',
      ])
    : oneOf(occasion, topic, [
        'She was soon reporting us by wireless.',
        'Her operator went to his key, and told the world of us.',
      ]);
}

export const civilianMet: Teller<'civilian-met'> = (met, occasion) => {
  const { force, vessel, scene, transmitting } = met;
  if (met.unremarked) {
    const [ours, place] = [forceInWords(force, occasion), watersOf(scene, occasion)];
    const passed = civilianInWords(vessel, false, occasion);
    const line = oneOf(occasion, `passing ${force.name}`, [
      () => say`${ours} passed ${passed} ${place}.`,
      () => say`${passed} was seen by ${ours} ${place}.`,
      () => say`${place}, ${ours} met ${passed}.`,
    ])();
    return {
      prose: sentences(line),
      quiet: met.routine !== true,
      gist: { topic: ROUTINE, force: force.name, square: scene.square, weather: null },
    };
  }
  const follows = isSecondMeeting(met, occasion);
  const named = civilianInWords(vessel, follows, occasion);
  return {
    prose: sentences(
      sightingOf(met, named, errandOf(met, occasion), occasion),
      transmitting && wirelessOf(vessel, occasion),
    ),
    follows,
    mark: { position: scene.position, label: vesselTitle(vessel) },
  };
};

export const warshipMet: Teller<'warship-met'> = (met, occasion) => {
  const { vessel, allegiance, scene, transmitting } = met;
  const errand = oneOf(occasion, `errand ${vessel.name}`, [
    `steering ${compassPoint(vessel.courseDeg)}`,
    allegiance === 'own' ? 'on patrol' : `bound for ${portInWords(vessel.destination)}`,
  ]);
  const wireless = oneOf(occasion, `cipher ${vessel.name}`, [
    'Her wireless was heard, in cipher.',
    'She at once sent off a signal in cipher.',
    'She had something to say of us, in cipher.',
  ]);
  return {
    prose: sentences(
      sightingOf(met, warshipInWords(vessel), errand, occasion),
      transmitting && wireless,
    ),
    follows: isSecondMeeting(met, occasion),
    mark: { position: scene.position, label: `${vessel.adjective} ${vessel.type}` },
  };
};

function glimpseUnderSteam(scene: Met['scene']): Glimpse {
  return showsSmoke(scene)
    ? {
        again: 'More smoke came to nothing either.',
        sign: 'saw distant smoke',
        upshots: [
          'but nothing came of it',
          'but whoever made it did not show herself',
          'but no ship under it',
        ],
        label: 'Smoke',
      }
    : {
        again: 'A second alarm came to nothing.',
        sign: 'heard the beat of engines',
        upshots: ['but nothing came of it', 'but no ship showed herself', 'but could see nothing'],
        label: 'Engines heard',
      };
}

export const smokeSeen: Teller<'smoke-seen'> = (seen, occasion) => {
  const { force, scene } = seen;
  const follows = isSecondMeeting(seen, occasion);
  const glimpseOf = voiced(occasion, { steam: glimpseUnderSteam, sail: glimpseUnderSail });
  const { again, sign, upshots, label } = glimpseOf(scene);
  if (comesAfter(occasion, force, 'smoke-seen')) return { prose: say`${again}`, follows };
  const upshot = oneOf(occasion, `smoke ${force.name}`, upshots);
  const ours = forceInWords(force, occasion);
  const saw = follows
    ? `we also ${sign}`
    : inSetting(scene, occasion, say`${ours} ${sign} ${watersOf(scene, occasion)}`);
  return {
    prose: sentences(say`${saw}, ${upshot}.`),
    follows,
    mark: { position: scene.position, label },
  };
};

function noShipping({ force, scene }: FactOf<'nothing-met'>, occasion: Occasion): Wordings<Prose> {
  const [ours, place] = [forceInWords(force, occasion), watersOf(scene, occasion)];
  return [
    say`${ours}, ${place}, met no shipping.`,
    inSetting(scene, occasion, say`${ours} was at sea ${place}, and saw no traffic.`),
    say`${ours} kept the sea ${place} without meeting a merchant ship.`,
    say`no shipping came the way of ${ours}, ${place}.`,
    say`${place}, ${ours} found no merchantman or fisherman about.`,
  ];
}

/** FOR-6: routine duty has its line. The log keeps one a day, and folds any more. */
export const nothingMet: Teller<'nothing-met'> = (fact, occasion) => {
  const { force, scene, routine } = fact;
  const gist = { force: force.name, square: scene.square, weather: null };
  if (!routine) {
    const line = say`${forceInWords(force, occasion)} met nothing ${watersOf(scene, occasion)}.`;
    return { prose: sentences(line), quiet: true, gist };
  }
  const lines = voiced(occasion, { steam: noShipping, sail: emptySea })(fact, occasion);
  return { prose: sentences(oneOf(occasion, `routine ${force.name}`, lines)), gist };
};
