import { wordsOf } from '../../../engine/campaign/lexicon/lexicon.ts';
import { reasonInWords } from '../admiralty/reasons.ts';
import type { When } from '../../../engine/campaign/commerce/calling.ts';
import type { Named } from '../../../engine/campaign/events.ts';
import { dayOf, type Minute } from '../../../engine/clock.ts';
import { forceInWords, forcesInWords, portInWords } from '../../names.ts';
import { dayAndMonth, numberInWords, several, timeOfDay } from '../../numbers.ts';
import { listOf, say, sentences, ship, type Prose } from '../../prose.ts';
import { watersOf } from '../../setting.ts';
import { AFTERTHOUGHT, isAbout, oneOf, type Occasion, type Teller } from '../../telling.ts';
import { reckoning } from '../reckoning.ts';

export function sailInWords(sail: number): string {
  return `${numberInWords(sail)} sail`;
}

export function breadInWords(days: number): string {
  return days < 1 ? 'no bread at all' : `bread for ${several(Math.floor(days), 'day')}`;
}

function readyInWords(due: Minute, { at }: Occasion): string {
  if (due <= at) return 'at once';
  return dayOf(due) === dayOf(at) ? `by ${timeOfDay(due)}` : `on ${dayAndMonth(due)}`;
}

/** "the Baltic Convoy, of 54 sail,", or "*Haabet*, with two sail in company,". */
function convoyInWords(force: Named, sail: number, occasion: Occasion): Prose {
  const name = forceInWords(force, occasion);
  if (!force.lone) return say`${name}, of ${sailInWords(sail)},`;
  return sail > 1 ? say`${name}, with ${sailInWords(sail - 1)} in company,` : name;
}

export const convoyGathered: Teller<'convoy-gathered'> = (fact, occasion) => {
  const { force, sail, cargo, grain, due } = fact;
  const [port, bound] = [portInWords(fact.port), portInWords(fact.bound)];
  const name = forceInWords(force, occasion);
  if (grain) {
    return {
      prose: sentences(`${sailInWords(sail)} were loading ${cargo} at ${port}, for ${bound}.`),
    };
  }
  return {
    prose: sentences(
      oneOf(occasion, force.name, [
        say`${name} gathered at ${port}: ${sailInWords(sail)}, laden with ${cargo}, for ${bound}.`,
        say`${sailInWords(sail)} had come into ${port} with ${cargo}, to make up ${name} for ${bound}.`,
      ]),
      `The masters would have their sailing instructions ${readyInWords(due, occasion)}.`,
    ),
  };
};

export const escortCalled: Teller<'escort-called'> = ({ force, convoy, port }, occasion) => {
  const follows = occasion.paragraph.some(
    (fact) => 'force' in fact && fact.force?.id === convoy.id,
  );
  const charge = follows
    ? 'them'
    : say`${forceInWords(convoy, occasion)}, at ${portInWords(port)},`;
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)} was ordered to take ${charge} under convoy.`,
    ),
    follows,
  };
};

const WHENS: Record<When, string> = {
  routine: 'to proceed as soon as it was ready',
  now: 'to proceed without a moment’s delay',
  dusk: 'to weigh at dusk',
  breeze: 'to wait for a commanding breeze',
  hold: 'to remain where it was until further orders',
};

export const convoyOrdered: Teller<'convoy-ordered'> = (fact, occasion) => {
  const { force, way, when, singly, escorted, always } = fact;
  const terms = listOf([
    way !== undefined && `to go ${way}`,
    when !== undefined && (force.lone ? WHENS[when].replace(' it ', ' she ') : WHENS[when]),
    singly !== undefined && (singly ? 'to run singly' : 'to keep together'),
    escorted !== undefined && (escorted ? 'to have an escort' : 'to do without an escort'),
  ]);
  const because = fact.reason ? `, because ${reasonInWords(fact.reason, wordsOf(occasion))}` : '';
  if (terms.length === 0) return { prose: [], quiet: true, gist: AFTERTHOUGHT };
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)} was directed ${terms}${because}.`,
      always && 'Those that came after were to do the same.',
    ),
  };
};

export const convoyWeighed: Teller<'convoy-weighed'> = (fact, occasion) => {
  const { force, sail, way, escorts, singly, lateDays } = fact;
  const [port, bound] = [portInWords(fact.port), portInWords(fact.bound)];
  const guard =
    escorts.length > 0
      ? say`under convoy of ${forcesInWords(escorts, occasion)}`
      : 'with no escort';
  const sailed = singly
    ? say`${convoyInWords(force, sail, occasion)} slipped out of ${port} with grain for ${bound}, ${way}.`
    : say`${convoyInWords(force, sail, occasion)} weighed from ${port} for ${bound}, ${way}, ${guard}.`;
  return {
    prose: sentences(
      sailed,
      lateDays > 0 && `The merchants had been kept waiting ${several(lateDays, 'day')}.`,
    ),
    covers: occasion.later.filter((later) => isAbout(later, force, 'left-port')),
  };
};

export const convoyStraggled: Teller<'convoy-straggled'> = (fact, occasion) => {
  const { force, scene, sail, cause } = fact;
  const [convoy, waters] = [forceInWords(force, occasion), watersOf(scene, occasion)];
  if (sail === 0) {
    const how = {
      fog: 'with guns and bells, through a fog',
      gale: 'through a gale',
      beset: 'by towing the dull sailers, under the enemy’s eyes,',
    }[cause];
    return { prose: sentences(say`${convoy} was kept together ${how} ${waters}.`), quiet: true };
  }
  const lost = say`${ship(fact.ship)}${sail > 1 && ` and ${numberInWords(sail - 1)} more`}`;
  return {
    prose: sentences(
      {
        fog: say`In a thick fog ${waters}, ${lost} lost the commodore’s guns and parted from ${convoy}.`,
        gale: say`A gale ${waters} scattered ${convoy}, and ${lost} did not rejoin.`,
        beset: say`In the light winds ${waters}, and with the enemy in sight, ${lost} dropped astern of ${convoy}.`,
      }[cause],
    ),
    mark: { position: scene.position, label: 'Stragglers' },
  };
};

export const convoyCameIn: Teller<'convoy-came-in'> = (fact, occasion) => {
  const { force, sail, lost, onward, straggler, breadDays, points } = fact;
  const port = portInWords(fact.port);
  const convoy = convoyInWords(force, sail, occasion);
  const loss = lost > 0 && `, having lost ${sailInWords(lost)} on the passage`;
  const came = straggler
    ? say`${convoy} got safe into ${port}, having parted from the convoy.`
    : breadDays === undefined
      ? say`${convoy} was brought safe into ${port}${loss}.`
      : say`${convoy} landed ${force.lone && sail === 1 ? 'her' : 'the'} grain at ${port}${loss}.`;
  return {
    prose: sentences(
      came,
      breadDays !== undefined && `The magazines now held ${breadInWords(breadDays)}.`,
      onward &&
        `It would be ready to go on for ${portInWords(onward.bound)} ${readyInWords(onward.due, occasion)}.`,
    ),
    tally: points === 0 ? null : reckoning(breadDays === undefined ? 'Convoy' : 'Grain', points),
  };
};
