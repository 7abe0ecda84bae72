import type { FactOf, Named } from '../../engine/campaign/events.ts';
import { HOUR } from '../../engine/clock.ts';
import { forceInWords, forcesInWords, portInWords, pronounsOf, shipsByName } from '../names.ts';
import { durationInWords, figure } from '../numbers.ts';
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
import { reckoning } from './reckoning.ts';

type Left = FactOf<'left-port'>;

function coalInWords(force: Named, coalPct: number): string {
  return `${figure(coalPct)} per cent of ${pronounsOf(force).its} coal`;
}

function musterOf({ force, ships }: Left, occasion: Occasion): Prose {
  return say`${forceInWords(force, occasion)}${!force.lone && say` (${shipsByName(ships)})`}`;
}

function companyOf({ escorts }: Left, occasion: Occasion): Prose {
  return say`${escorts.length > 0 && say`, with ${forcesInWords(escorts, occasion)} in company`}`;
}

/** "A and B sailed from Leith; C from Dover." */
function sailingsOf(sailings: readonly Left[], occasion: Occasion): Prose {
  const verb = oneOf(occasion, 'sailings', ['sailed', 'put to sea', 'put out']);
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

function leavingOf({ force, port }: Left, occasion: Occasion): string {
  const verb = oneOf(occasion, `sailing ${force.name}`, ['sailed from', 'put to sea from', 'left']);
  return `${verb} ${portInWords(port)}`;
}

/** For a paragraph that has named the force. */
function shipsSailing(left: Left, when: string, occasion: Occasion): Prose {
  const ships = left.force.lone ? 'she' : shipsByName(left.ships);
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
  const { force, coalPct, routine, scene } = entered;
  const [ours, port] = [forceInWords(force, occasion), portInWords(entered.port)];
  if (routine) {
    const verb = oneOf(occasion, force.name, ['put into', 'came in to', 'reached']);
    const gist = { force: null, square: null, weather: null, berth: { force: ours, port } };
    return { prose: sentences(say`${ours} ${verb} ${port}.`), quiet: true, gist };
  }
  const coal = coalPct > 0 ? `${coalInWords(force, coalPct)} left` : 'bunkers swept bare';
  const last = occasion.paragraph.findLast((fact) => fact.kind === 'entered-port');
  if (last?.port === entered.port) {
    const too = inRotation(occasion, 'entered-port', ['came in too', 'anchored too']);
    const left = coalPct > 0 ? `${figure(coalPct)} per cent` : coal;
    return { prose: sentences(say`${ours} ${too}, with ${left}.`), follows: true };
  }
  const [next] = occasion.later;
  const ended = next !== undefined && isAbout(next, force, 'operation-ended') ? next : null;
  const time = ended && occasion.at > ended.began && durationInWords(occasion.at - ended.began);
  const skipper = skipperOf(force, occasion);
  const wordings: [Prose, ...Prose[]] = [
    inSetting(scene, occasion, say`${ours} anchored at ${port} with ${coal}.`),
    inSetting(scene, occasion, say`${ours} came in to ${port} with ${coal}.`),
  ];
  if (skipper !== null) wordings.push(say`${skipper} brought ${ours} in to ${port} with ${coal}.`);
  if (time)
    wordings.push(say`after an operation of ${time}, ${ours} reached ${port} with ${coal}.`);
  return {
    prose: sentences(oneOf(occasion, `berthing ${force.name}`, wordings)),
    follows: last !== undefined,
  };
};

export const arrived: Teller<'arrived'> = ({ force, scene }, occasion) => {
  const [ours, place] = [forceInWords(force, occasion), watersOf(scene, occasion)];
  const last = occasion.paragraph.at(-1);
  if (last?.kind === 'arrived' && watersOf(last.scene, occasion) === place) {
    return { prose: sentences(say`${ours} stopped there too.`), follows: true };
  }
  const wordings: [Prose, ...Prose[]] = [
    inSetting(scene, occasion, say`${ours} arrived ${place}, and stopped for orders.`),
    say`${ours}, having arrived ${place}, hove to and waited.`,
    say`having arrived ${place}, ${ours} lay stopped and waited for orders.`,
  ];
  return {
    prose: sentences(inRotation(occasion, 'arrived', wordings)),
    sequel: say`we arrived ${place}, and stopped for orders.`,
  };
};

export const coalLow: Teller<'coal-low'> = (low, occasion) => {
  const { force, scene, coalPct, port, hoursLeft = 0 } = low;
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)}, ${watersOf(scene, occasion)}, was down to ${coalInWords(force, coalPct)}.`,
      hoursLeft > 0
        ? `In ${durationInWords(hoursLeft * HOUR)} or so there might be barely enough to reach ${portInWords(port)}.`
        : `That was barely enough to reach ${portInWords(port)}.`,
    ),
  };
};

export const coalOut: Teller<'coal-out'> = ({ force, scene, ships, adrift }, occasion) => {
  const several = ships.length > 1;
  const fate = adrift
    ? say`${force.lone ? 'she' : forceInWords(force, occasion)} lay stopped, drifting with the wind.`
    : say`${several ? 'they were' : 'she was'} taken in tow.`;
  return {
    prose: sentences(
      say`${shipsByName(ships)} burnt the last of ${several ? 'their' : 'her'} coal ${watersOf(scene, occasion)}.`,
      fate,
    ),
    mark: { position: scene.position, label: 'Out of coal' },
  };
};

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

export const watchEnded: Teller<'watch-ended'> = ({ forces, scene }) => {
  const weather = scene && { wind: scene.wind, seaState: scene.seaState, sky: scene.sky };
  return {
    prose: sentences('The watch was relieved.', weather && weatherInWords(weather)),
    quiet: true,
    tracks: forces
      .filter(({ track }) => track.length > 1)
      .map(({ force, track }) => ({ forceId: force.id, name: force.name, points: track })),
    gist: { force: null, square: null, weather },
  };
};
