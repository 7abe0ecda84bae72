import type { FactOf } from '../../engine/campaign/events.ts';
import { voiced, wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import { isOfShipsAtSea, type Report } from '../../engine/campaign/news/report.ts';
import { forceInWords, portInWords, pronounsOf } from '../names.ts';
import { durationInWords, withArticle } from '../numbers.ts';
import { isOneShip, reportedShips } from '../phrases.ts';
import { say, sentences, type Prose } from '../prose.ts';
import { placeOf } from '../setting.ts';
import {
  AFTERTHOUGHT,
  comesAfter,
  inRotation,
  oneOf,
  type Occasion,
  type Teller,
} from '../telling.ts';
import { slowNewsOf } from './news/by-ship.ts';

type Wordings = [Prose, ...Prose[]];

function meetingReported({ force }: FactOf<'signalled'>, occasion: Occasion): string | null {
  // What the force then does about the enemy is told with its report of him.
  if (comesAfter(occasion, force, 'enemy-sighted')) return null;
  if (occasion.paragraph.some(({ kind }) => kind === 'signalled')) return 'That too was signalled.';
  return oneOf(occasion, `signal ${force.name}`, [
    'The meeting was reported by wireless.',
    'Word went home by wireless.',
    'A signal was made to the Admiralty.',
    'The Admiralty was told by wireless.',
    'We sent in a report.',
  ]);
}

export const signalled: Teller<'signalled'> = (signal, occasion) => {
  const { force, about } = signal;
  if (about === 'meeting')
    return { prose: say`${meetingReported(signal, occasion)}`, follows: true };
  if (about === 'earlier sightings') {
    return { prose: say`The sightings made during the silence were passed on.`, follows: true };
  }
  const ours = forceInWords(force, occasion);
  if (occasion.earlier.some(({ kind }) => kind === 'battle-fought')) {
    if (occasion.paragraph.at(-1)?.kind === 'signalled') {
      return { prose: say`So did ${ours}.`, follows: true };
    }
    const follows = comesAfter(occasion, force, 'ordered', 'stance-taken');
    const sender = follows ? pronounsOf(force).it : ours;
    return { prose: sentences(say`${sender} signalled where the enemy was last seen.`), follows };
  }
  return {
    prose: sentences(say`${ours}, still in touch, signalled the enemy’s position and course.`),
    quiet: true,
    gist: { force: force.name, square: null, weather: null },
  };
};

/** The cipher comes from the square in which we have just seen and heard the enemy. */
function isEcho({ source, square }: Report, { paragraph }: Occasion): boolean {
  return (
    source === 'enemy cipher' &&
    paragraph.some(
      (fact) => fact.kind === 'enemy-sighted' && fact.transmitting && fact.scene.square === square,
    )
  );
}

function agentsWord(report: Report, occasion: Occasion): Wordings {
  const [ships, port] = [reportedShips(report), portInWords(report.from ?? 'their base')];
  const ago = `${durationInWords(occasion.at - report.at)} earlier`;
  if (report.inPort) {
    const { refuelling } = wordsOf(occasion);
    return [
      say`an agent sent word from ${port} that he had seen ${ships} ${refuelling}, ${ago}.`,
      say`our man at ${port} reported ${ships} ${refuelling} there, ${ago}.`,
      say`word came from an agent that ${ships} had been ${refuelling} at ${port} ${ago}.`,
    ];
  }
  return [
    say`an agent sent word that ${ships}, by his count, had left ${port} some ${ago}.`,
    say`word came from an agent that ${ships} had sailed from ${port} some ${ago}.`,
    say`our man at ${port} reported that ${ships} had put to sea about ${ago}.`,
    say`a message from an agent at ${port} told of ${ships} going out, some ${ago}.`,
    say`we learned from an agent that ${ships} had cleared ${port} about ${ago}.`,
    say`${ships} ${isOneShip(report.ships ?? []) ? 'was' : 'were'} said by an agent to have left ${port} some ${ago}.`,
  ];
}

function newsOf(received: FactOf<'report-received'>, occasion: Occasion): Wordings {
  const { report, whereabouts } = received;
  const { source, square } = report;
  const place = placeOf({ whereabouts, square });
  const teller = withArticle(report.from ?? 'merchant ship');
  const [from, haven] = [portInWords(report.from ?? 'the coast'), received.haven];
  const ships = reportedShips(report);
  const ago = `${durationInWords(occasion.at - report.at)} earlier`;
  // WIR-3: a signal gives away its square and no more, so the place is not named more nearly.
  switch (source) {
    case 'civilian wireless':
      return [
        say`${teller} was heard reporting warships in ${square}.`,
        say`our operators overheard ${teller} in ${square}, sending that she had met warships.`,
      ];
    case 'neutral cipher':
      return [
        say`a neutral warship was heard sending in cipher from ${square}. She had met something.`,
        say`something in ${square} set a neutral warship sending in cipher.`,
      ];
    case 'enemy cipher':
      return [
        say`enemy wireless was heard from ${square}, in cipher.`,
        say`our operators picked up an enemy warship sending in cipher from ${square}.`,
        say`a signal in the enemy’s cipher was traced to ${square}.`,
        say`cipher on the air showed an enemy ship to be in ${square}.`,
        say`an enemy ship in ${square} was overheard using her wireless.`,
        say`we took down an enemy signal from ${square}, but could not read it.`,
      ];
    case 'gunfire':
      return [say`gunfire was heard in ${square}, and it was not ours.`];
    case 'master':
      return [say`he had seen warships ${place}.`];
    case 'story': {
      const port = portInWords(haven ?? 'port');
      return [
        say`word came from ${port} that ${teller} had met warships ${place}, ${ago}.`,
        say`${teller} reached ${port} with a story of warships seen ${ago} ${place}.`,
        say`the master of ${teller}, arriving at ${port}, told of warships ${place} ${ago}.`,
      ];
    }
    case 'coast watch':
      return [
        say`the signal station at ${from} telegraphed: ${ships}, in ${square}.`,
        say`coast watchers at ${from} made out ${ships}.`,
        say`${from} reported ${ships}, in sight from the shore.`,
        say`from the shore at ${from} could be seen ${ships}.`,
      ];
    case 'agent':
      return agentsWord(report, occasion);
    case 'port under fire':
      return [
        say`${from} telegraphed that it was under fire from ${ships}.`,
        say`shells were falling on ${from}, from ${ships} in the offing.`,
      ];
    case 'overdue': {
      const port = portInWords(haven ?? 'her port');
      return [
        say`${teller} was posted overdue at ${port}. If she met the enemy, it was about ${ago}, somewhere near ${square}.`,
        say`${port} reported ${teller} overdue. She should have been near ${square} about ${ago}.`,
      ];
    }
    case 'mine':
      return [say`a warning of mines ${place} went out to the fleet.`];
    case 'sighting': {
      const force = report.from !== null && { name: report.from, lone: false };
      return [
        say`${force ? forceInWords(force, occasion) : 'our own ships'} reported ${ships} ${place}.`,
      ];
    }
  }
}

/** The paragraph has told of the mine that the warning is about. */
function followsMine({ source }: Report, { paragraph }: Occasion): boolean {
  return source === 'mine' && paragraph.some(({ kind }) => kind.startsWith('mine'));
}

export const reportReceived: Teller<'report-received'> = (received, occasion) => {
  const { report } = received;
  const { source, square, position } = report;
  if (isEcho(report, occasion)) return { prose: [], follows: true };
  if (followsMine(report, occasion)) {
    return { prose: say`A warning went out to the fleet.`, follows: true };
  }
  const slow = voiced(occasion, { steam: null, sail: slowNewsOf })?.(received, occasion);
  const sequel = inRotation(occasion, 'report-received', slow ?? newsOf(received, occasion));
  const prose = sentences(sequel);
  const gist = { force: null, square, weather: null };
  if (received.stale) return { prose, quiet: true, gist };
  if (received.again) return { prose, quiet: true, gist: AFTERTHOUGHT };
  const mark = isOfShipsAtSea(report) ? { position, label: 'Enemy reported' } : null;
  if (source === 'enemy cipher') return { prose, sequel, gist };
  if (source === 'port under fire') return { prose, mark };
  return { prose, sequel, mark, follows: source === 'master' };
};

export const watchedFromShore: Teller<'watched-from-shore'> = (watched, occasion) => {
  const { force, chance, place, noticed } = watched;
  const them = forceInWords(force, occasion);
  const watcher = chance === 'passing' ? 'the coast watchers' : 'an agent';
  const coaling = `come in to ${wordsOf(occasion).refuel}`;
  const doing = { passing: 'go by', sailed: 'put to sea', coaling }[chance];
  const prose = say`${watcher} at ${place} ${noticed ? 'saw' : 'failed to see'} ${them} ${doing}.`;
  const gist = { force: force.name, square: null, weather: null };
  return { prose: sentences(prose), ...(!noticed && { quiet: true, gist }) };
};
