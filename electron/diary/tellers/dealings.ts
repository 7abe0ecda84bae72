import type { FactOf } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { portInWords } from '../names.ts';
import { durationInWords, figure } from '../numbers.ts';
import { vesselTitle } from '../phrases.ts';
import { say, sentences, ship, type Words } from '../prose.ts';
import { dealingsUnderSail } from '../sailing-log/meetings.ts';
import { rangeOf, skipperOf } from '../setting.ts';
import {
  nextOf,
  oneOf,
  type Occasion,
  type Teller,
  type Telling,
  type Wordings,
} from '../telling.ts';
import { isInDoubt } from './meetings.ts';
import { opinionOf, reckoning } from './reckoning.ts';

type Dealt = FactOf<'civilian-dealt-with'>;

const HEADS = {
  pass: 'Trade',
  avoid: 'Trade',
  search: 'Contraband',
  prize: 'Prize',
  sink: 'Sinking',
} as const;

const MASTERS: Record<NonNullable<Dealt['master']>, string> = {
  news: 'Her master was willing to talk.',
  'saw nothing': 'Her master had seen no warships.',
  silent: 'Her master would tell us nothing.',
};

function deedsOf({ action, vessel }: Dealt, sentIn: string | null): Wordings<string> {
  switch (action) {
    case 'pass':
      return vessel.kind === 'fishing boat'
        ? ['left her alone', 'let her be', 'did not trouble her']
        : ['let her pass', 'let her go on her way', 'did not stop her'];
    case 'avoid':
      return ['altered course to keep clear of her', 'turned away to avoid her'];
    case 'search':
      return ['stopped her and sent a boat', 'brought her to and searched her'];
    case 'prize':
      if (sentIn === null) return ['put a prize crew aboard her', 'took her as a prize'];
      return [
        `put a prize crew aboard, to take her in to ${sentIn}`,
        `took her as a prize, and sent her in to ${sentIn}`,
        `made a prize of her, and ordered her to ${sentIn}`,
      ];
    case 'sink':
      return ['stopped her and sank her by gunfire', 'sank her with the guns', 'had her sunk'];
  }
}

function deedOf(dealt: Dealt, sentIn: string | null, occasion: Occasion): Words {
  const { action, vessel, by, force } = dealt;
  // That a friend was let pass goes without saying.
  if (action === 'pass' && (vessel.allegiance === 'own' || vessel.allegiance === 'allied'))
    return null;
  const isSecond = occasion.paragraph.some(({ kind }) => kind === 'civilian-dealt-with');
  if (action === 'pass' && isSecond) {
    return 'She too went on her way.';
  }
  const skipper = by === 'captain' ? skipperOf(force, occasion) : null;
  const who = skipper ?? (by === 'standing order' ? 'by standing order we' : 'we');
  const deeds = voiced(occasion, { steam: deedsOf, sail: dealingsUnderSail })(dealt, sentIn);
  return `${who} ${oneOf(occasion, `${action} ${vesselTitle(vessel)}`, deeds)}.`;
}

/** What only a boarding party can learn. */
function papersOf(dealt: Dealt, occasion: Occasion): Words {
  const { action, vessel, reallyNeutral, contraband } = dealt;
  if (action === 'pass' || action === 'avoid') return null;
  if (reallyNeutral !== null) {
    return `Too late, her papers showed her to be ${reallyNeutral}, and a neutral.`;
  }
  const [tons, cargo] = [`${figure(vessel.tons)} tons`, vessel.cargo];
  if (isInDoubt(vessel)) {
    const boat = say`${ship(vessel.name)} of ${portInWords(vessel.destination)}`;
    return oneOf(occasion, 'papers', [
      say`She proved to be ${boat}, ${tons}, with ${cargo}.`,
      say`Her papers showed her as ${boat}, ${tons}, carrying ${cargo}.`,
    ]);
  }
  if (contraband) return `She was of ${tons}, and with her ${cargo} had contraband for the enemy.`;
  return oneOf(
    occasion,
    'papers',
    voiced<Wordings<string>>(occasion, {
      steam: [
        `She was a vessel of ${tons}, carrying ${cargo}.`,
        `Her papers gave her as ${tons}, with ${cargo}.`,
        `She measured ${tons}, and carried ${cargo}.`,
      ],
      sail: [
        `She was of ${tons} burthen, with ${cargo}.`,
        `Her papers gave her as ${tons}, with ${cargo}.`,
        `We found ${cargo} aboard; she measured ${tons}.`,
        `Her master declared ${cargo}, and ${tons} burthen.`,
      ],
    }),
  );
}

/** The time that it cost, and the signal that told of it. */
function sequelOf({ cost, by }: Dealt, signalled: boolean, occasion: Occasion): Words {
  // In a war it is the same for every one of a score of prizes.
  const isUsual = by !== 'player' && occasion.scenario.scope === 'war';
  if (cost.minutes === 0 || isUsual) return null;
  const time = durationInWords(cost.minutes);
  const wordings: Wordings<string> = signalled
    ? [
        `The business took ${time}, and was reported by wireless.`,
        `We lost ${time} by it, and sent word home by wireless.`,
      ]
    : [`The business took ${time}.`, `We lost ${time} by it.`, `It held us up for ${time}.`];
  return oneOf(occasion, 'delay', wordings);
}

function markOf({ action }: Dealt, { paragraph }: Occasion): NonNullable<Telling['mark']> | null {
  const met = paragraph.findLast((fact) => fact.kind === 'civilian-met');
  if (!met || (action !== 'prize' && action !== 'sink')) return null;
  return { position: met.scene.position, label: action === 'prize' ? 'Prize' : 'Sunk' };
}

export const civilianDealtWith: Teller<'civilian-dealt-with'> = (dealt, occasion) => {
  const { vessel, cost, master, reallyNeutral, force } = dealt;
  const next = nextOf(occasion, 'prize-sent-in', 'signalled');
  const sent = next.find((fact) => fact.kind === 'prize-sent-in');
  const signal = next.find((fact) => fact.kind === 'signalled' && fact.force.id === force.id);
  const far = sent && sent.prize.nm > 0 ? `, ${rangeOf(sent.prize.nm, occasion)} off` : '';
  const sentIn = sent ? `${portInWords(sent.prize.port)}${far}` : null;
  const sequel = sequelOf(dealt, signal !== undefined, occasion);
  return {
    prose: sentences(
      deedOf(dealt, sentIn, occasion),
      papersOf(dealt, occasion),
      sequel,
      master && MASTERS[master],
    ),
    follows: true,
    mark: markOf(dealt, occasion),
    tally: reckoning(
      HEADS[dealt.action],
      cost.points,
      opinionOf(reallyNeutral ?? vessel.adjective, cost.opinion),
    ),
    covers: [...(sent ? [sent] : []), ...(signal && sequel ? [signal] : [])],
  };
};
