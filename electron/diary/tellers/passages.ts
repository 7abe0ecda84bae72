import type { FactOf } from '../../engine/campaign/events.ts';
import { wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import { forceInWords, forcesInWords, portInWords, shipsByName } from '../names.ts';
import { durationInWords } from '../numbers.ts';
import { joined, listOf, say, sentences, type Prose } from '../prose.ts';
import { inSetting, skipperOf, watersOf } from '../setting.ts';
import {
  inRotation,
  isAbout,
  isSoleSubject,
  nextOf,
  oneOf,
  type Occasion,
  type Teller,
} from '../telling.ts';
import { weatherInWords } from '../weather.ts';
import { isAmongOrders } from './orders.ts';
import { passageWordsOf } from './passage-words.ts';
import { reckoning } from './reckoning.ts';

type Left = FactOf<'left-port'>;

function musterOf(left: Left, occasion: Occasion): Prose {
  const ships = !left.force.lone && say` (${passageWordsOf(occasion).muster(left, occasion)})`;
  return say`${forceInWords(left.force, occasion)}${ships}`;
}

function companyOf({ escorts }: Left, occasion: Occasion): Prose {
  return say`${escorts.length > 0 && say`, with ${forcesInWords(escorts, occasion)} in company`}`;
}

/** "A and B sailed from Leith; C from Dover." */
function sailingsOf(sailings: readonly Left[], occasion: Occasion): Prose {
  const verb = oneOf(occasion, 'sailings', passageWordsOf(occasion).sailed);
  const ports = [...new Set(sailings.map(({ port }) => port))];
  const clauses = ports.map((port, index) => {
    const forces = sailings.filter((each) => each.port === port);
    const escorts = forces.flatMap((each) => each.escorts);
    const company =
      escorts.length > 0 && say`, with ${forcesInWords(escorts, occasion)} in company`;
    const named = listOf(forces.map((each) => musterOf(each, occasion)));
    return say`${named} ${index === 0 && `${verb} `}from ${portInWords(port)}${company}`;
  });
  return say`${joined(clauses, '; ')}.`;
}

function leavingOf(left: Left, occasion: Occasion): string {
  const verbs = passageWordsOf(occasion).leaving(left, occasion);
  return `${oneOf(occasion, `sailing ${left.force.name}`, verbs)} ${portInWords(left.port)}`;
}

/** For a paragraph that has named the force. */
function shipsSailing(left: Left, when: string, occasion: Occasion): Prose {
  const ships = left.force.lone ? 'she' : passageWordsOf(occasion).muster(left, occasion);
  return say`${ships} ${leavingOf(left, occasion)}${when}${companyOf(left, occasion)}.`;
}

function sailingOf(left: Left, occasion: Occasion): Prose {
  const { force, scene, port } = left;
  const [muster, company] = [musterOf(left, occasion), companyOf(left, occasion)];
  const skipper = skipperOf(force, occasion);
  const sailed = say`${muster} ${leavingOf(left, occasion)}${company}.`;
  const taken = say`${skipper} took ${muster} out of ${portInWords(port)}${company}.`;
  return inSetting(
    scene,
    occasion,
    oneOf(occasion, 'taken out', [sailed, skipper ? taken : sailed]),
  );
}

export const leftPort: Teller<'left-port'> = (left, occasion) => {
  const { force, port, routine } = left;
  if (routine) {
    const verb = oneOf(occasion, force.name, ['put out again from', 'went back to sea from']);
    const prose = say`${forceInWords(force, occasion)} ${verb} ${portInWords(port)}.`;
    return { prose: sentences(prose), quiet: true };
  }
  // A lone ship may be a base's own patrol, which a war's log folds.
  const covers = nextOf(occasion, 'left-port').filter(
    (other) => !other.routine && !other.force.lone && !force.lone,
  );
  if (covers.length > 0)
    return { prose: sentences(sailingsOf([left, ...covers], occasion)), covers };
  if (isAmongOrders(occasion) && isSoleSubject(occasion, force)) {
    return { prose: sentences(shipsSailing(left, ' at once', occasion)), follows: true };
  }
  return {
    prose: sentences(sailingOf(left, occasion)),
    sequel: shipsSailing(left, '', occasion),
    follows: occasion.paragraph.at(-1)?.kind === 'left-port',
  };
};

export const enteredPort: Teller<'entered-port'> = (entered, occasion) => {
  const { force, routine } = entered;
  const [ours, port] = [forceInWords(force, occasion), portInWords(entered.port)];
  if (routine) {
    const verb = oneOf(occasion, force.name, ['put into', 'came in to', 'reached']);
    const gist = { force: null, square: null, weather: null, berth: { force: ours, port } };
    return { prose: sentences(say`${ours} ${verb} ${port}.`), quiet: true, gist };
  }
  const words = passageWordsOf(occasion);
  const last = occasion.paragraph.findLast((fact) => fact.kind === 'entered-port');
  if (last?.port === entered.port) {
    return { prose: sentences(words.berthedToo(entered, occasion)), follows: true };
  }
  const [next] = occasion.later;
  const ended = next !== undefined && isAbout(next, force, 'operation-ended') ? next : null;
  const time =
    ended && occasion.at > ended.began ? durationInWords(occasion.at - ended.began) : null;
  return { prose: sentences(words.berthing(entered, time, occasion)), follows: last !== undefined };
};

export const arrived: Teller<'arrived'> = (fact, occasion) => {
  const [ours, place] = [forceInWords(fact.force, occasion), watersOf(fact.scene, occasion)];
  const { arrival, stopped } = passageWordsOf(occasion);
  const last = occasion.paragraph.at(-1);
  if (last?.kind === 'arrived' && watersOf(last.scene, occasion) === place) {
    return { prose: sentences(say`${ours} ${stopped} there too.`), follows: true };
  }
  return {
    prose: sentences(inRotation(occasion, 'arrived', arrival(fact, occasion))),
    sequel: say`we arrived ${place}, and ${stopped} for orders.`,
  };
};

export const coalLow: Teller<'coal-low'> = (low, occasion) => ({
  prose: passageWordsOf(occasion).low(low, occasion),
});

export const coalOut: Teller<'coal-out'> = (out, occasion) => ({
  prose: passageWordsOf(occasion).out(out, occasion),
  mark: { position: out.scene.position, label: `Out of ${wordsOf(occasion).fuel}` },
});

export const brokeOut: Teller<'broke-out'> = ({ scene, gate, ships, points }, occasion) => ({
  prose: sentences(inSetting(scene, occasion, say`${shipsByName(ships)} passed out into ${gate}.`)),
  tally: reckoning('Breakout', points),
  mark: { position: scene.position, label: `Out into ${gate}` },
});

export const patrolRested: Teller<'patrol-rested'> = ({ force, port }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} was ready for sea again at ${portInWords(port)}.`,
  ),
  quiet: true,
});

export const watchEnded: Teller<'watch-ended'> = ({ forces, scene }, occasion) => {
  const weather = scene && { wind: scene.wind, seaState: scene.seaState, sky: scene.sky };
  return {
    prose: sentences(
      'The watch was relieved.',
      weather && weatherInWords(weather, wordsOf(occasion).voice),
    ),
    quiet: true,
    tracks: forces
      .filter(({ track }) => track.length > 1)
      .map(({ force, track }) => ({ forceId: force.id, name: force.name, points: track })),
    gist: { force: null, square: null, weather },
  };
};
