/** Strange sails, and what was done about them. */
import type { FactOf } from '../../engine/campaign/events.ts';
import { forceInWords, portInWords, pronounsOf } from '../names.ts';
import { say, type Prose, type Words } from '../prose.ts';
import {
  inSetting,
  lookoutInWords,
  rangeAndBearing,
  rangeOf,
  showsSmoke,
  watersOf,
} from '../setting.ts';
import type { Occasion, Wordings } from '../telling.ts';
import { standingOf } from './sea-words.ts';

type Met = FactOf<'civilian-met' | 'warship-met'>;

export function sailSighted(
  met: Met,
  vessel: Words,
  errand: string,
  occasion: Occasion,
): Wordings<Prose> {
  const { force, scene, lookout } = met;
  const [ours, watcher] = [forceInWords(force, occasion), lookoutInWords(force, lookout, occasion)];
  const [place, lies] = [watersOf(scene, occasion), rangeAndBearing(lookout, occasion)];
  const set = (sentence: Prose): Prose => inSetting(scene, occasion, sentence);
  return [
    set(say`${ours} fell in with ${vessel} ${place}, ${errand}.`),
    set(
      say`${watcher}, ${place}, saw a strange sail ${lies}. She proved to be ${vessel}, ${errand}.`,
    ),
    say`${place}, a sail was reported to ${ours}, ${lies}: ${vessel}, ${errand}.`,
    set(say`${ours} was ${place} when ${pronounsOf(force).it} raised ${vessel}, ${errand}.`),
    say`a stranger ${rangeOf(lookout.rangeNm, occasion)} from ${ours}, ${place}, was made out to be ${vessel}, ${errand}.`,
    set(say`${vessel}, ${errand}, hove in sight of ${ours} ${place}.`),
    say`${place}, ${watcher} descried ${vessel} ${lies}, ${errand}.`,
  ];
}

/** `known` is false if she has not been near enough to tell where she is bound. */
export function errandUnderSail({ vessel, scene }: Met, known: boolean): Wordings<string> {
  const standing = standingOf(vessel.courseDeg, scene.wind);
  if (!known) return standing;
  const port = portInWords(vessel.destination);
  return [
    `bound for ${port}`,
    `on her passage to ${port}`,
    scene.wind.force === 0 ? `becalmed on her way to ${port}` : `${standing[0]}, for ${port}`,
    ...standing.slice(1),
  ];
}

/** ENC-9: a ship that is guessed at, and never found. */
export interface Glimpse {
  again: string;
  sign: string;
  upshots: Wordings<string>;
  label: string;
}

export function glimpseUnderSail(scene: Met['scene']): Glimpse {
  return showsSmoke(scene)
    ? {
        again: 'Another sail came to nothing either.',
        sign: 'saw a strange sail, hull down',
        upshots: [
          'but lost her again',
          'but could make nothing of her',
          'but she would not be spoken',
        ],
        label: 'Strange sail',
      }
    : {
        again: 'A second alarm came to nothing.',
        sign: 'heard a ship’s bell',
        upshots: ['but could see nothing', 'but a hail brought no answer'],
        label: 'Bell heard',
      };
}

export function emptySea(
  { force, scene }: FactOf<'nothing-met'>,
  occasion: Occasion,
): Wordings<Prose> {
  const [ours, place] = [forceInWords(force, occasion), watersOf(scene, occasion)];
  return [
    say`${ours} cruised ${place}, with not a sail in sight.`,
    inSetting(scene, occasion, say`${ours} stood off and on ${place}, and spoke nobody.`),
    say`${ours} kept the sea ${place} without seeing a trader.`,
    say`${place}, ${ours} had the sea to ${force.lone ? 'herself' : 'itself'}.`,
  ];
}

/** ENC-11. `sentIn` is the port that a prize was sent to. */
export function dealingsUnderSail(
  { action, vessel }: FactOf<'civilian-dealt-with'>,
  sentIn: string | null,
): Wordings<string> {
  switch (action) {
    case 'pass':
      return vessel.kind === 'fishing boat'
        ? ['left her to her nets', 'let her be', 'did not molest her']
        : ['suffered her to proceed', 'let her stand on', 'did not bring her to'];
    case 'avoid':
      return ['hauled off to keep clear of her', 'gave her a wide berth', 'edged away from her'];
    case 'search':
      return [
        'fired a gun to bring her to, and sent a boat',
        'hove to, and sent an officer to examine her',
        'boarded and overhauled her',
      ];
    case 'prize':
      if (sentIn === null) return ['took possession of her', 'made a prize of her'];
      return [
        `put a prize-master aboard, to carry her in to ${sentIn}`,
        `brought her to with a gun, took possession, and sent her in to ${sentIn}`,
        `made a prize of her, and ordered her for ${sentIn}`,
        `had her colours down without a shot, and sent her for ${sentIn}`,
        `detained her, and put a few hands aboard for ${sentIn}`,
        `lowered a boat, took possession, and ordered her in to ${sentIn}`,
      ];
    case 'sink':
      return ['took out her people and burnt her', 'took off her crew and scuttled her'];
  }
}
