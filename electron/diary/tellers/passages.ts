import type { Named } from '../../engine/campaign/events.ts';
import { HOUR } from '../../engine/clock.ts';
import { forceInWords, pronounsOf, shipsByName } from '../names.ts';
import { durationInWords, figure } from '../numbers.ts';
import { listOf, say, sentences } from '../prose.ts';
import { inSetting, placeOf } from '../setting.ts';
import { comesAfter, oneOf, type Teller } from '../telling.ts';
import { weatherInWords } from '../weather.ts';
import { reckoning } from './dealings.ts';

function coalInWords(force: Named, coalPct: number): string {
  return `${figure(coalPct)} per cent of ${pronounsOf(force).its} coal`;
}

export const leftPort: Teller<'left-port'> = (left, occasion) => {
  const { force, port, ships, escorts, routine } = left;
  const ours = forceInWords(force, occasion);
  if (routine) return { prose: sentences(say`${ours} put out again from ${port}.`), quiet: true };
  const verb = oneOf(occasion, `sailing ${force.name}`, ['sailed from', 'put to sea from', 'left']);
  if (comesAfter(occasion, force, 'ordered') && escorts.length === 0) {
    return { prose: sentences(`${pronounsOf(force).it} ${verb} ${port} at once.`), follows: true };
  }
  const company = listOf(escorts.map((escort) => forceInWords(escort, occasion)));
  const muster = !force.lone && say` (${shipsByName(ships)})`;
  const escorted = escorts.length > 0 && say`, with ${company} in company`;
  return {
    prose: sentences(say`${ours}${muster} ${verb} ${port}${escorted}.`),
    follows: occasion.paragraph[0]?.kind === 'left-port',
  };
};

export const enteredPort: Teller<'entered-port'> = (entered, occasion) => {
  const { force, port, coalPct, routine } = entered;
  const ours = forceInWords(force, occasion);
  if (routine) return { prose: sentences(say`${ours} put into ${port}.`), quiet: true };
  const verb = oneOf(occasion, `berthing ${force.name}`, ['anchored at', 'came in to']);
  const coal = coalPct > 0 ? `${coalInWords(force, coalPct)} left` : 'bunkers swept bare';
  const follows = occasion.paragraph[0]?.kind === 'entered-port';
  return { prose: sentences(say`${ours} ${verb} ${port} with ${coal}.`), follows };
};

export const arrived: Teller<'arrived'> = ({ force, scene }, occasion) => ({
  prose: sentences(
    say`${forceInWords(force, occasion)} arrived ${placeOf(scene)}, and stopped for orders.`,
  ),
});

export const coalLow: Teller<'coal-low'> = (low, occasion) => {
  const { force, scene, coalPct, port, hoursLeft = 0 } = low;
  return {
    prose: sentences(
      say`${forceInWords(force, occasion)}, ${placeOf(scene)}, was down to ${coalInWords(force, coalPct)}.`,
      hoursLeft > 0
        ? `In ${durationInWords(hoursLeft * HOUR)} or so there might be barely enough to reach ${port}.`
        : `That was barely enough to reach ${port}.`,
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
      say`${shipsByName(ships)} burnt the last of ${several ? 'their' : 'her'} coal ${placeOf(scene)}.`,
      fate,
    ),
    mark: { position: scene.position, label: 'Out of coal' },
  };
};

export const brokeOut: Teller<'broke-out'> = ({ scene, gate, ships, points }, occasion) => ({
  prose: sentences(
    inSetting(scene, occasion, say`${shipsByName(ships)} passed out into ${gate}.`),
    reckoning(points),
  ),
  mark: { position: scene.position, label: `Out into ${gate}` },
});

export const patrolRested: Teller<'patrol-rested'> = ({ force, port }, occasion) => ({
  prose: sentences(say`${forceInWords(force, occasion)} was ready for sea again at ${port}.`),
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
