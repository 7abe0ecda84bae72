/** Sailings and arrivals under sail. */
import type { FactOf } from '../../engine/campaign/events.ts';
import { HOUR } from '../../engine/clock.ts';
import { forceInWords, portInWords, pronounsOf, shipsByName } from '../names.ts';
import { counted, durationInWords, figure } from '../numbers.ts';
import { say, sentences, type Prose } from '../prose.ts';
import { inSetting, skipperOf, watersOf } from '../setting.ts';
import type { PassageWords } from '../tellers/passage-words.ts';
import { oneOf, type Occasion } from '../telling.ts';

/** Each runs up to so many per cent. A purser would not give a percentage. */
const STORES: readonly (readonly [toPct: number, words: string])[] = [
  [0, 'not a biscuit'],
  [14, 'little'],
  [29, 'a quarter'],
  [41, 'a third'],
  [58, 'half'],
  [70, 'two-thirds'],
  [84, 'three-quarters'],
];

function holdsOf(pct: number, its: string): string | null {
  const [, share] = STORES.find(([toPct]) => pct <= toPct) ?? [];
  return share === undefined ? null : `${share} of ${its} stores left`;
}

function berthingOf(
  entered: FactOf<'entered-port'>,
  time: string | null,
  occasion: Occasion,
): Prose {
  const { force, scene, coalPct } = entered;
  const [ours, port] = [forceInWords(force, occasion), portInWords(entered.port)];
  const holds = holdsOf(coalPct, pronounsOf(force).its);
  const left = holds !== null && `, with ${holds}`;
  const skipper = skipperOf(force, occasion);
  const verbs =
    occasion.craft.of(force) === 'gunboats'
      ? ['pulled in to', 'made fast at', 'regained']
      : ['came to anchor at', 'brought up at', 'stood in to', 'moored at'];
  const set = verbs.map((verb) => inSetting(scene, occasion, say`${ours} ${verb} ${port}${left}.`));
  return oneOf(occasion, `berthing ${force.name}`, [
    say`${ours} made ${port}${left}.`,
    ...set,
    ...(skipper === null ? [] : [say`${skipper} brought ${ours} safe in to ${port}${left}.`]),
    ...(time === null ? [] : [say`after ${time} on that service, ${ours} reached ${port}${left}.`]),
  ]);
}

export const SAIL_PASSAGES: PassageWords = {
  sailed: ['sailed', 'got under way', 'put to sea', 'stood out'],
  leaving: ({ force, scene }, { craft }) => {
    if (craft.of(force) === 'gunboats')
      return ['pulled out of', 'put off from', 'got out oars and left', 'shoved off from'];
    if (scene.wind.force === 0) return ['unmoored at', 'warped out of'];
    return [
      'weighed from',
      'weighed and stood out of',
      'made sail from',
      'got under way from',
      'unmoored and sailed from',
    ];
  },
  muster: ({ force, ships }, { craft }) =>
    craft.of(force) === 'gunboats' ? say`${counted(ships.length, 'boat')}` : shipsByName(ships),
  berthing: berthingOf,
  berthedToo: ({ force, coalPct }, occasion) => {
    const holds = holdsOf(coalPct, pronounsOf(force).its);
    const too = oneOf(occasion, force.name, ['came in too', 'followed', 'brought up alongside']);
    return say`${forceInWords(force, occasion)} ${too}${holds !== null && `, with ${holds}`}.`;
  },
  arrival: ({ force, scene }, occasion) => {
    const [ours, place] = [forceInWords(force, occasion), watersOf(scene, occasion)];
    const lay =
      occasion.craft.of(force) === 'gunboats' ? `lay on ${pronounsOf(force).its} oars` : 'hove to';
    return [
      inSetting(scene, occasion, say`${ours} ${lay} ${place}, to wait for orders.`),
      say`having made ${pronounsOf(force).its} station ${place}, ${ours} ${lay}.`,
      say`${ours} came to the end of ${pronounsOf(force).its} run ${place}, and ${lay}.`,
    ];
  },
  stopped: 'lay to',
  low: ({ force, scene, coalPct, port, hoursLeft = 0 }, occasion) => {
    const short = oneOf(occasion, `stores ${force.name}`, [
      'was running short of bread and water',
      'was getting low in provisions',
      'had been through the casks, and found them wanting',
    ]);
    return sentences(
      say`${forceInWords(force, occasion)}, ${watersOf(scene, occasion)}, ${short}: ${figure(coalPct)} per cent remained.`,
      hoursLeft > 0
        ? `In ${durationInWords(hoursLeft * HOUR)} or so there might be barely enough to fetch ${portInWords(port)}.`
        : `It would barely serve to fetch ${portInWords(port)}.`,
    );
  },
  out: ({ scene, ships }, occasion) =>
    say`${shipsByName(ships)} served out the last of ${ships.length > 1 ? 'their' : 'her'} stores ${watersOf(scene, occasion)}, and the people went on short allowance.`,
};
