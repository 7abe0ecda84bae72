import type { Minute } from '../../../engine/clock.ts';
import { forceInWords, pronounsOf } from '../../names.ts';
import { dayAndMonth, figure, timeOfDay } from '../../numbers.ts';
import { say, sentences, ship } from '../../prose.ts';
import { inSetting, placeOf } from '../../setting.ts';
import { oneOf, type Tellers } from '../../telling.ts';
import { named } from './muster.ts';

function hourAndDay(at: Minute): string {
  return `${timeOfDay(at)} on ${dayAndMonth(at)}`;
}

export const HAZARD_TELLERS: Tellers<
  | 'ship-lost'
  | 'pumps-held'
  | 'coaled-at-sea'
  | 'tugs-sent'
  | 'taken-in-tow'
  | 'help-sent'
  | 'neutral-stay'
  | 'internment-near'
  | 'interned'
> = {
  'ship-lost': ({ ship: { name }, cause, scene }, occasion) => {
    const place = placeOf(scene);
    const prose = {
      foundered: oneOf(occasion, name, [
        say`the water gained on the pumps in ${ship(name)}, and she foundered ${place}.`,
        say`a shored bulkhead gave way in ${ship(name)}. She went down ${place}.`,
        say`${ship(name)}, which had been settling for hours, rolled over and sank ${place}.`,
      ]),
      mined: say`${ship(name)} sank ${place}, her bottom blown in by a mine.`,
      abandoned: say`${ship(name)} drifted where no tug could reach her, and was abandoned ${place}.`,
    }[cause];
    return {
      prose: sentences(inSetting(scene, occasion, prose)),
      mark: { position: scene.position, label: `${name} lost` },
    };
  },
  'pumps-held': ({ ships }, occasion) => ({
    prose: oneOf(occasion, 'pumps', [
      say`The pumps held for another watch in ${named(ships)}.`,
      say`${named(ships)} laboured on, low in the water.`,
      say`The shores and collision mats held in ${named(ships)}.`,
    ]),
    quiet: true,
  }),
  'coaled-at-sea': ({ force, scene, collier, cargoLeftT }, occasion) => ({
    prose: sentences(
      say`${forceInWords(force, occasion)} coaled from ${ship(collier.name)} ${placeOf(scene)}.`,
      cargoLeftT > 0
        ? `The collier had ${figure(cargoLeftT)} tons left.`
        : 'The collier’s holds were swept bare.',
    ),
  }),
  'tugs-sent': ({ force, port, due }, occasion) => ({
    prose: say`Tugs were to go out from ${port} to ${forceInWords(force, occasion)}, and should be up with ${force.lone ? 'her' : 'it'} by ${hourAndDay(due)}.`,
  }),
  'taken-in-tow': ({ force, scene, port, by }, occasion) => ({
    prose: sentences(
      say`${by ? forceInWords(by, occasion) : 'The tugs'} found ${forceInWords(force, occasion)} ${placeOf(scene)}, passed a hawser, and began the tow to ${port}.`,
    ),
    mark: { position: scene.position, label: 'Taken in tow' },
  }),
  'help-sent': ({ force, to }, occasion) => ({
    prose: sentences(
      say`${forceInWords(force, occasion)} was sent to tow in ${forceInWords(to, occasion)}.`,
    ),
  }),
  'neutral-stay': ({ force, port, until }) => ({
    prose: say`The authorities at ${port} would sell only enough coal to get home, and ${pronounsOf(force).it} must be gone by ${hourAndDay(until)} or be interned.`,
    follows: true,
  }),
  'internment-near': ({ force, port, until, sailing }, occasion) => ({
    prose: sentences(
      say`The harbour master at ${port} gave ${forceInWords(force, occasion)} notice to sail by ${timeOfDay(until)}, or be interned.`,
      sailing && `${pronounsOf(force).it} made ready for sea.`,
    ),
  }),
  interned: ({ ships, port }) => ({
    prose: say`${named(ships)} had outstayed the time allowed at ${port}, and ${ships.length > 1 ? 'were' : 'was'} interned for the rest of the war.`,
  }),
};
