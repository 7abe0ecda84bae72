import type { Entry } from '../../../engine/campaign/entry.ts';
import type { Fact } from '../../../engine/campaign/events.ts';
import type { HandFact, Parting, Station } from '../../../engine/campaign/hand/facts.ts';
import { wordsOf } from '../../../engine/campaign/lexicon/lexicon.ts';
import { forceInWords, portInWords, pronounsOf } from '../../names.ts';
import { counted, dayAndMonth, figure, knots, withArticle } from '../../numbers.ts';
import { compassPoint } from '../../phrases.ts';
import { quoted, say, sentences, ship, type Prose, type Words } from '../../prose.ts';
import { placeOf } from '../../setting.ts';
import type { Occasion, Teller, Tellers } from '../../telling.ts';
import { alterationInWords, stationInWords, systemInWords } from './wording.ts';

/** Every ruling opens with the same words, so that it stands out in any format. */
function ruling({ remark }: HandFact, ...told: Words[]): Prose {
  return sentences('Umpire’s ruling.', ...told, remark !== '' && `Reason: ${quoted(remark)}`);
}

function markAt(station: Station, label: string): Entry['mark'] {
  return station.kind === 'sea' ? { position: station.position, label } : null;
}

/** The watch's own track will begin afresh from the new place. */
function tracksOf(left: Parting | null): Entry['tracks'] {
  if (!left?.sailed || left.sailed.length < 2) return [];
  return [{ forceId: left.force.id, name: left.force.name, points: left.sailed }];
}

function coming({ later }: Occasion, kind: Fact['kind']): Fact[] {
  return later.filter((fact) => fact.kind === kind);
}

const moved: Teller<'umpire-moved'> = (fact, occasion) => {
  const { force, ships, from, to, left, orders, joined } = fact;
  const [was, now] = [stationInWords(from), stationInWords(to)];
  const body = forceInWords(force, occasion);
  const tracks = tracksOf(left);
  if (orders === 'escort') {
    const prose = sentences(say`${body} goes too, as escort.`);
    return { prose, tracks, follows: true };
  }
  const { it, its } = pronounsOf(force);
  const she = ship(ships[0]?.name ?? force.name);
  const whence =
    left && !left.force.lone ? say`with ${forceInWords(left.force, occasion)} ${was}` : was;
  const company = joined ? say`with ${body} ` : null;
  const prose = ruling(
    fact,
    orders
      ? say`${body}, until now ${was}, is placed ${now}.`
      : say`${she}, until now ${whence}, is placed ${company}${now}.`,
    orders === 'stand' && `${its} orders stand.`,
    orders === 'lapse' && to.kind === 'sea' && `${it} gives up the work in hand.`,
  );
  const covers = coming(occasion, 'entered-port');
  return { prose, tracks, covers, mark: markAt(to, 'Placed by the umpire') };
};

const altered: Teller<'umpire-altered'> = (fact, occasion) => {
  const { yard } = fact;
  const port = yard && portInWords(yard.port);
  return {
    prose: ruling(
      fact,
      say`${ship(fact.ship.name)} has ${alterationInWords(fact, wordsOf(occasion))}.`,
      yard &&
        (yard.ready === null
          ? `She leaves the yard at ${port ?? ''}.`
          : `The yard at ${port ?? ''} now promises her for ${dayAndMonth(yard.ready)}.`),
    ),
    covers: coming(occasion, 'undocked'),
  };
};

const added: Teller<'umpire-added'> = (fact, occasion) => {
  const { force, to, joined } = fact;
  const { name, type, className } = fact.ship;
  const body = forceInWords(force, occasion);
  const she = say`${ship(name)}, ${withArticle(type)} of the ${className} class,`;
  return {
    prose: ruling(
      fact,
      say`${she} joins ${joined ? body : 'the fleet'} ${stationInWords(to)}${!joined && !force.lone && say`, and forms ${body}`}.`,
    ),
    mark: markAt(to, `${name} joins`),
  };
};

const removed: Teller<'umpire-removed'> = (fact, occasion) => {
  const { how, from, left } = fact;
  const { name, type } = fact.ship;
  const she = say`the ${type} ${ship(name)}`;
  const ended = left?.sailed ? left.force : null;
  const isStruckOff = how === 'struck off';
  return {
    prose: ruling(
      fact,
      isStruckOff
        ? say`${she} is struck off the list, and takes no further part in the war.`
        : say`${she} is sunk ${stationInWords(from)}.`,
      how === 'sunk unscored' && 'The enemy scores nothing for her tonnage.',
      ended && !ended.lone && say`She was the last of ${forceInWords(ended, occasion)}.`,
    ),
    tracks: tracksOf(left),
    mark: isStruckOff ? null : markAt(from, `${name} lost`),
  };
};

const setWind: Teller<'umpire-set-wind'> = (fact) => {
  const { fromDeg, force } = fact.wind;
  const wind =
    force === 0 ? 'It falls flat calm' : `The wind is ${compassPoint(fromDeg)}, force ${force}`;
  return { prose: ruling(fact, `${wind}, and will hold so for ${counted(fact.hours, 'hour')}.`) };
};

const madeWeather: Teller<'umpire-made-weather'> = (fact) => {
  const { kind, force, radiusNm, drift } = fact.system;
  const onset = {
    fog: 'Fog comes down',
    rain: 'Rain sets in',
    calm: 'A calm falls',
    depression: `A gale of force ${force} gets up`,
  }[kind];
  const moving =
    drift.speedKn > 0
      ? `drift ${compassPoint(drift.courseDeg)} at ${knots(drift.speedKn)}, and `
      : '';
  const ending = { fog: 'clear', rain: 'clear', calm: 'end', depression: 'blow itself out' }[kind];
  return {
    prose: ruling(
      fact,
      `${onset} ${placeOf(fact.waters)}, and reaches ${figure(radiusNm)} miles on every side.`,
      `It will ${moving}${ending} within ${counted(fact.hours, 'hour')}.`,
    ),
  };
};

const clearedWeather: Teller<'umpire-cleared-weather'> = (fact) => {
  const { cleared } = fact;
  if (!cleared)
    return { prose: ruling(fact, 'The sky clears from one end of the chart to the other.') };
  const where = cleared.waters ? placeOf(cleared.waters) : 'beyond the edge of the chart';
  const ending = {
    fog: 'lifts',
    rain: 'clears',
    calm: 'gives way to a breeze',
    depression: 'dies away',
  }[cleared.kind];
  return { prose: ruling(fact, `The ${systemInWords(cleared)} ${where} ${ending}.`) };
};

export const HAND_TELLERS: Tellers<HandFact['kind']> = {
  'umpire-moved': moved,
  'umpire-altered': altered,
  'umpire-added': added,
  'umpire-removed': removed,
  'umpire-set-wind': setWind,
  'umpire-made-weather': madeWeather,
  'umpire-cleared-weather': clearedWeather,
};
