import type { FactOf } from '../../engine/campaign/events.ts';
import type { Report } from '../../engine/campaign/state.ts';
import { forceInWords, pronounsOf } from '../names.ts';
import { durationInWords, withArticle } from '../numbers.ts';
import { compassPoint, shipsInWords } from '../phrases.ts';
import { say, sentences, type Prose } from '../prose.ts';
import { placeOf } from '../setting.ts';
import { comesAfter, oneOf, type Occasion, type Teller } from '../telling.ts';

function meetingReported({ force }: FactOf<'signalled'>, occasion: Occasion): string {
  const topic = `signal ${force.name}`;
  if (occasion.paragraph.some(({ kind }) => kind === 'signalled')) return 'That too was signalled.';
  if (comesAfter(occasion, force, 'enemy-sighted')) {
    return oneOf(occasion, topic, [
      'An enemy report went off by wireless.',
      'The sighting was signalled at once.',
    ]);
  }
  return oneOf(occasion, topic, [
    'The meeting was reported by wireless.',
    'Word went home by wireless.',
    'A signal was made to the Admiralty.',
    'The Admiralty was told by wireless.',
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

/** "two light cruisers steering north", or only "warships". */
function reportedShips({ ships, courseDeg }: Report): string {
  const course = courseDeg === null ? '' : ` steering ${compassPoint(courseDeg)}`;
  return `${shipsInWords(ships ?? [])}${course}`;
}

/** The cipher comes from the square in which we have just seen and heard the enemy. */
function isEcho({ source, square }: Report, { paragraph }: Occasion): boolean {
  return (
    source === 'enemy cipher' &&
    paragraph.some(
      (fact) => fact.kind === 'enemy-sighted' && fact.transmitting && fact.scene.square === square,
    )
  );
}

function agentsWord(report: Report, occasion: Occasion): Prose {
  const { from, inPort, at } = report;
  const ships = reportedShips(report);
  const ago = `${durationInWords(occasion.at - at)} earlier`;
  if (inPort)
    return say`an agent sent word from ${from} that he had seen ${ships} coaling, ${ago}.`;
  return oneOf(occasion, `agent ${report.square}`, [
    say`an agent sent word that ${ships}, by his count, had left ${from} some ${ago}.`,
    say`word came by a roundabout way that ${ships} had sailed from ${from} some ${ago}, bound nobody knew where.`,
  ]);
}

function newsOf(received: FactOf<'report-received'>, occasion: Occasion): Prose {
  const { report, whereabouts, haven } = received;
  const { source, from, square } = report;
  const place = placeOf({ whereabouts, square });
  const teller = withArticle(from ?? 'merchant ship');
  const topic = `report ${square}`;
  // WIR-3: a signal gives away its square and no more, so the place is not named more nearly.
  switch (source) {
    case 'civilian wireless':
      return say`${teller} was heard reporting warships in ${square}.`;
    case 'neutral cipher':
      return say`a neutral warship was heard sending in cipher from ${square}. She had met something.`;
    case 'enemy cipher':
      return oneOf(occasion, topic, [
        say`enemy wireless was heard from ${square}, in cipher.`,
        say`our operators picked up an enemy warship sending in cipher from ${square}.`,
        say`a signal in the enemy’s cipher was traced to ${square}.`,
      ]);
    case 'gunfire':
      return say`gunfire was heard in ${square}, and it was not ours.`;
    case 'master':
      return say`he had seen warships ${place}.`;
    case 'story': {
      const ago = `${durationInWords(occasion.at - report.at)} earlier`;
      const port = haven ?? 'port';
      return oneOf(occasion, topic, [
        say`word came from ${port} that ${teller} had met warships ${place}, ${ago}.`,
        say`${teller} reached ${port} with a story of warships seen ${ago} ${place}.`,
      ]);
    }
    case 'coast watch':
      return oneOf(occasion, topic, [
        say`the signal station at ${from} telegraphed: ${reportedShips(report)}, in ${square}.`,
        say`coast watchers at ${from} made out ${reportedShips(report)}.`,
        say`${from} reported ${reportedShips(report)}, in sight from the shore.`,
      ]);
    case 'agent':
      return agentsWord(report, occasion);
    case 'port under fire':
      return oneOf(occasion, topic, [
        say`${from} telegraphed that it was under fire from ${reportedShips(report)}.`,
        say`shells were falling on ${from}, from ${reportedShips(report)} in the offing.`,
      ]);
    case 'overdue':
      return say`${teller} was posted overdue at ${haven ?? 'her port'}. If she met the enemy, it was about ${durationInWords(occasion.at - report.at)} earlier, somewhere near ${square}.`;
    case 'mine':
      return say`a warning of mines ${place} went out to the fleet.`;
    case 'sighting': {
      const ours =
        from === null ? 'our own ships' : forceInWords({ name: from, lone: false }, occasion);
      return say`${ours} reported ${reportedShips(report)} ${place}.`;
    }
  }
}

export const reportReceived: Teller<'report-received'> = (received, occasion) => {
  const { source, square } = received.report;
  if (isEcho(received.report, occasion)) {
    const heard = occasion.paragraph.some(({ kind }) => kind === 'report-received');
    const echo = heard
      ? 'Another came after it.'
      : 'We took down the enemy’s signal, but could not read it.';
    return { prose: say`${echo}`, follows: true };
  }
  const prose = sentences(newsOf(received, occasion));
  const gist = { force: null, square, weather: null };
  if (received.stale) return { prose, quiet: true, gist };
  return source === 'enemy cipher' ? { prose, gist } : { prose, follows: source === 'master' };
};

export const watchedFromShore: Teller<'watched-from-shore'> = (watched, occasion) => {
  const { force, chance, place, noticed } = watched;
  const them = forceInWords(force, occasion);
  const watcher = chance === 'passing' ? 'the coast watchers' : 'an agent';
  const doing = { passing: 'go by', sailed: 'put to sea', coaling: 'come in to coal' }[chance];
  const prose = say`${watcher} at ${place} ${noticed ? 'saw' : 'failed to see'} ${them} ${doing}.`;
  const gist = { force: force.name, square: null, weather: null };
  return { prose: sentences(prose), ...(!noticed && { quiet: true, gist }) };
};
