import { voiced, wordsOf } from '../../../engine/campaign/lexicon/lexicon.ts';
import type { Minute } from '../../../engine/clock.ts';
import { forceInWords, portInWords, pronounsOf } from '../../names.ts';
import { dayAndMonth, figure, timeOfDay } from '../../numbers.ts';
import { say, sentences, ship } from '../../prose.ts';
import { inSetting, shipAndCaptain, watersOf } from '../../setting.ts';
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
  'ship-lost': ({ ship: { name, type }, cause, scene, force }, occasion) => {
    const mark = { position: scene.position, label: `${name} lost` };
    const last = occasion.paragraph.findLast(({ kind }) => kind !== 'report-received');
    if (last?.kind === 'mine-struck' && last.ship === name) {
      return { prose: say`${ship(name)} went down.`, follows: true, mark };
    }
    const [she, place] = [
      say`the ${type} ${shipAndCaptain(name, force, occasion)}`,
      watersOf(scene, occasion),
    ];
    const prose = {
      foundered: oneOf(occasion, name, [
        say`the water gained on the pumps in ${she}, and she foundered ${place}.`,
        say`${she} could be kept afloat no longer, and went down ${place}.`,
        say`${she} sank of her damage ${place}.`,
      ]),
      wrecked: say`${she} parted her cables in the gale, and was wrecked ${place}.`,
      overwhelmed: say`${she} was overwhelmed by the seas, and foundered ${place}.`,
      mined: say`${she} was sunk by a mine ${place}.`,
      abandoned: say`${she} drifted where no ${voiced(occasion, { steam: 'tug', sail: 'help' })} could reach her, and was abandoned ${place}.`,
    }[cause];
    return { prose: sentences(inSetting(scene, occasion, prose)), mark };
  },
  'pumps-held': ({ ships }, occasion) => ({
    prose: oneOf(occasion, 'pumps', [
      say`The pumps held for another watch in ${named(ships)}.`,
      say`${named(ships)} laboured on, still afloat.`,
    ]),
    quiet: true,
  }),
  'coaled-at-sea': ({ force, scene, collier, cargoLeftT }, occasion) => {
    const [some, none] = voiced(occasion, {
      steam: [
        `The collier had ${figure(cargoLeftT)} tons left.`,
        'The collier’s holds were swept bare.',
      ] as const,
      sail: [null, 'The victualler had not a cask left.'] as const,
    });
    const filled = say`${forceInWords(force, occasion)} ${wordsOf(occasion).refuelled} from ${ship(collier.name)} ${watersOf(scene, occasion)}.`;
    return { prose: sentences(filled, cargoLeftT > 0 ? some : none) };
  },
  'tugs-sent': ({ force, port, due }, occasion) => ({
    prose: say`${voiced(occasion, { steam: 'Tugs', sail: 'Boats' })} were to go out from ${portInWords(port)} to ${forceInWords(force, occasion)}, and should be up with ${force.lone ? 'her' : 'it'} by ${hourAndDay(due)}.`,
  }),
  'taken-in-tow': ({ force, scene, port, by }, occasion) => ({
    prose: sentences(
      say`${by ? forceInWords(by, occasion) : voiced(occasion, { steam: 'The tugs', sail: 'The boats' })} found ${forceInWords(force, occasion)} ${watersOf(scene, occasion)}, passed a hawser, and began the tow to ${portInWords(port)}.`,
    ),
    mark: { position: scene.position, label: 'Taken in tow' },
  }),
  'help-sent': ({ force, to }, occasion) => ({
    prose: sentences(
      say`${forceInWords(force, occasion)} was sent to tow in ${forceInWords(to, occasion)}.`,
    ),
  }),
  'neutral-stay': ({ force, port, until }, occasion) => ({
    prose: say`The authorities at ${portInWords(port)} would sell only enough ${wordsOf(occasion).fuel} to get home, and ${pronounsOf(force).it} must be gone by ${hourAndDay(until)} or be interned.`,
    follows: true,
  }),
  'internment-near': ({ force, port, until, sailing }, occasion) => ({
    prose: sentences(
      say`The harbour master at ${portInWords(port)} gave ${forceInWords(force, occasion)} notice to sail by ${timeOfDay(until)}, or be interned.`,
      sailing && `${pronounsOf(force).it} made ready for sea.`,
    ),
  }),
  interned: ({ ships, port }) => ({
    prose: say`${named(ships)} had outstayed the time allowed at ${portInWords(port)}, and ${ships.length > 1 ? 'were' : 'was'} interned for the rest of the war.`,
  }),
};
