/** What differs from one voice to another in the telling of a passage. */
import type { FactOf, Named } from '../../engine/campaign/events.ts';
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { HOUR } from '../../engine/clock.ts';
import { forceInWords, portInWords, pronounsOf, shipsByName } from '../names.ts';
import { durationInWords, figure } from '../numbers.ts';
import { say, sentences, type Prose } from '../prose.ts';
import { SAIL_PASSAGES } from '../sailing-log/passages.ts';
import { inSetting, skipperOf, watersOf } from '../setting.ts';
import { inRotation, oneOf, type Occasion, type Wordings } from '../telling.ts';

type Entered = FactOf<'entered-port'>;

export interface PassageWords {
  /** Each can be followed by "from Leith". */
  sailed: Wordings<string>;
  /** And each of these by "Leith". */
  leaving: (left: FactOf<'left-port'>, occasion: Occasion) => Wordings<string>;
  /** Who sailed in a force of several. */
  muster: (left: FactOf<'left-port'>, occasion: Occasion) => Prose;
  /** `time` is the length of the operation that it ends, if it ends one. */
  berthing: (entered: Entered, time: string | null, occasion: Occasion) => Prose;
  berthedToo: (entered: Entered, occasion: Occasion) => Prose;
  arrival: (arrived: FactOf<'arrived'>, occasion: Occasion) => Wordings<Prose>;
  stopped: string;
  low: (low: FactOf<'coal-low'>, occasion: Occasion) => Prose;
  out: (out: FactOf<'coal-out'>, occasion: Occasion) => Prose;
}

const BARE = 'bunkers swept bare';

function coalInWords(force: Named, coalPct: number): string {
  return `${figure(coalPct)} per cent of ${pronounsOf(force).its} coal`;
}

const STEAM_PASSAGES: PassageWords = {
  sailed: ['sailed', 'put to sea', 'put out'],
  leaving: () => ['sailed from', 'put to sea from', 'left'],
  muster: ({ ships }) => shipsByName(ships),
  berthing: (entered, time, occasion) => {
    const { force, coalPct, scene } = entered;
    const [ours, port] = [forceInWords(force, occasion), portInWords(entered.port)];
    const coal = coalPct > 0 ? `${coalInWords(force, coalPct)} left` : BARE;
    const skipper = skipperOf(force, occasion);
    const wordings: [Prose, ...Prose[]] = [
      inSetting(scene, occasion, say`${ours} anchored at ${port} with ${coal}.`),
      inSetting(scene, occasion, say`${ours} came in to ${port} with ${coal}.`),
    ];
    if (skipper !== null)
      wordings.push(say`${skipper} brought ${ours} in to ${port} with ${coal}.`);
    if (time !== null)
      wordings.push(say`after an operation of ${time}, ${ours} reached ${port} with ${coal}.`);
    return oneOf(occasion, `berthing ${force.name}`, wordings);
  },
  berthedToo: ({ force, coalPct }, occasion) => {
    const too = inRotation(occasion, 'entered-port', ['came in too', 'anchored too']);
    const left = coalPct > 0 ? `${figure(coalPct)} per cent` : BARE;
    return say`${forceInWords(force, occasion)} ${too}, with ${left}.`;
  },
  arrival: ({ force, scene }, occasion) => {
    const [ours, place] = [forceInWords(force, occasion), watersOf(scene, occasion)];
    return [
      inSetting(scene, occasion, say`${ours} arrived ${place}, and stopped for orders.`),
      say`${ours}, having arrived ${place}, hove to and waited.`,
      say`having arrived ${place}, ${ours} lay stopped and waited for orders.`,
    ];
  },
  stopped: 'stopped',
  low: ({ force, scene, coalPct, port, hoursLeft = 0 }, occasion) =>
    sentences(
      say`${forceInWords(force, occasion)}, ${watersOf(scene, occasion)}, was down to ${coalInWords(force, coalPct)}.`,
      hoursLeft > 0
        ? `In ${durationInWords(hoursLeft * HOUR)} or so there might be barely enough to reach ${portInWords(port)}.`
        : `That was barely enough to reach ${portInWords(port)}.`,
    ),
  out: ({ force, scene, ships, adrift }, occasion) => {
    const several = ships.length > 1;
    return sentences(
      say`${shipsByName(ships)} burnt the last of ${several ? 'their' : 'her'} coal ${watersOf(scene, occasion)}.`,
      adrift
        ? say`${force.lone ? 'she' : forceInWords(force, occasion)} lay stopped, drifting with the wind.`
        : say`${several ? 'they were' : 'she was'} taken in tow.`,
    );
  },
};

export function passageWordsOf(occasion: Occasion): PassageWords {
  return voiced(occasion, { steam: STEAM_PASSAGES, sail: SAIL_PASSAGES });
}
