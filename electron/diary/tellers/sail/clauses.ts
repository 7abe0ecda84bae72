/** The wordings of each deed. Those of a ship's lack their subject, so that several can share one. */
import type { Actor } from '../../../engine/battles/sailing/deeds.ts';
import { pointNamed } from '../../../engine/battles/sailing/wind.ts';
import { counted, durationInWords } from '../../numbers.ts';
import { say } from '../../prose.ts';
import { broadsideOf, engagingOf, firstFireOf, rakeOf } from './gunfire.ts';
import { deckPredicatesOf, refugesInWords } from './on-deck.ts';
import { lastingMin, type Thread } from './threads.ts';
import type { Voice, Wordings } from './voice.ts';
import { atRange, rangeInWords } from './words.ts';

export type Acted = Extract<Thread, { who: Actor }>;
type Of<Kind extends Thread['kind']> = Thread & { kind: Kind };

/** What is over so soon is not timed. */
const BRIEF_MIN = 4;

function groundingOf(deed: Of<'grounded'>): Wordings {
  const { on, near, again, piloted, sequel } = deed;
  const off = near === null ? '' : ` off ${near}`;
  const despite = piloted ? ', pilot and all' : '';
  const [first, ...others] = again
    ? [`grounded again${off}`, `was ashore once more${off}`]
    : [`took the ground${off}`, `ran on ${on}${off}`, `stuck fast on ${on}${off}`];
  if (sequel?.kind !== 'refloated') {
    return [`${first}${despite}`, ...others.map((words) => `${words}${despite}`)];
  }
  const [got, time] = [sequel.kedged ? 'kedged' : 'got', durationInWords(sequel.afterMin)];
  if (sequel.afterMin <= BRIEF_MIN) return [`${first}${despite}, but was soon ${got} off`];
  return [
    `${first}${despite}, and lay there ${time} before she was ${got} off`,
    ...others.map((words) => `${words}${despite}, and was not ${got} off for ${time}`),
  ];
}

/** " after a sharp fight", or nothing if it was over at once. */
export function fightOf(boarding: Thread): string {
  const lasted = lastingMin(boarding) ?? 0;
  const fight =
    lasted > BRIEF_MIN ? `${durationInWords(lasted)} of hard fighting` : 'a sharp fight';
  return lasted > 0 ? ` after ${fight}` : '';
}

function boardingOf(deed: Of<'boarded'>, { name }: Voice): Wordings {
  const [other, after] = [name(deed.other), fightOf(deed)];
  if (!deed.sequel) return [say`threw her boarders into ${other}`, say`boarded ${other}`];
  return deed.sequel.kind === 'lost'
    ? [
        say`boarded ${other}, and carried her${after || ' at the first rush'}`,
        say`threw her boarders into ${other}, and took her${after || ' out of hand'}`,
      ]
    : [
        say`boarded ${other}, but was beaten off${after}`,
        say`tried to carry ${other} by boarding, but was driven back`,
      ];
}

function lossOf(
  { how, by, aground, byBoat, refuges }: Of<'lost'>,
  { name, many }: Voice,
): Wordings {
  const victor = by && name(by);
  const her = many ? 'their' : 'her';
  const to = victor && say` to ${victor}`;
  const where = aground ? ' where she lay' : '';
  switch (how) {
    case 'struck':
      return [
        say`struck ${her} colours${to}`,
        say`hauled down ${her} colours${to}`,
        to ? say`struck${to}` : `${many ? 'were' : 'was'} obliged to strike${where}`,
      ];
    case 'taken':
      return byBoat
        ? [say`was boarded and carried by a boat${victor && say` from ${victor}`}`]
        : [
            say`was carried by ${victor ? say`the boarders of ${victor}` : 'boarding'}`,
            say`fell to ${victor ? say`the boarders of ${victor}` : 'boarders'}`,
          ];
    case 'sunk':
      if (aground) return [say`was beaten to pieces${where}${victor && say` by ${victor}`}`];
      return victor
        ? [say`sank under the fire of ${victor}`, say`was sent to the bottom by ${victor}`]
        : [`filled and sank${refugesInWords(refuges)}`, `went down${refugesInWords(refuges)}`];
    case 'blew up':
      return ['blew up, the flames having reached her magazine', 'was all in flames, and blew up'];
    case 'burnt':
      return [
        `was set on fire by her own people${where}, to keep her from the enemy`,
        `was abandoned and burnt${where}`,
        'was given to the flames sooner than strike',
      ];
  }
}

function mastsInWords(count = 1): string {
  return count === 1 ? 'a mast' : `a ${count === 2 ? 'second' : 'further'} mast`;
}

export function predicatesOf(act: Acted, voice: Voice): Wordings {
  const { name, many } = voice;
  const [was, her] = many ? ['were', 'their'] : ['was', 'her'];
  switch (act.kind) {
    case 'opened fire':
      return firstFireOf(act, voice);
    case 'engaged':
      return engagingOf(act, voice);
    case 'singled out':
      return [
        `had ${counted(act.ships, 'ship')} firing into her at once`,
        `drew the fire of ${counted(act.ships, 'ship')} together`,
      ];
    case 'raked':
      return rakeOf(act, voice);
    case 'broadside':
      return broadsideOf(act, voice);
    case 'close action':
      return [
        `were in close action, broadside to broadside${voice.range(act.rangeYd)}`,
        `were pounding each other${voice.range(act.rangeYd) || ' at close quarters'}`,
        `came to close quarters, and gave each other whole broadsides`,
      ];
    case 'anchored':
      return [
        say`anchored ${atRange(act.rangeYd).replace(/^at/, 'within')} of ${name(act.other)}`,
        say`let go her anchor ${rangeInWords(act.rangeYd).replace(/^.*-shot$/, 'a $&')} from ${name(act.other)}`,
      ];
    case 'mast':
      return [`lost ${mastsInWords(act.count)}`, `had ${mastsInWords(act.count)} shot away`];
    case 'dismasted':
      return [`${was} totally dismasted`, 'had not a mast left standing'];
    case 'crippled':
      return many
        ? ['were beaten to wrecks']
        : ['was a perfect wreck', 'was shot through and through', 'was reduced to a sinking state'];
    case 'fire':
      if (!act.sequel) return [`${was} set on fire`, 'took fire'];
      return ['took fire, but got it under', `${was} on fire for a time`];
    case 'rudder':
      return act.sequel
        ? ['had her rudder jammed for a time', 'lost the use of her helm for a while']
        : ['had her rudder disabled', 'lost the use of her helm'];
    case 'leak':
      return ['was holed between wind and water', 'began to make water from a shot-hole'];
    case 'officer':
    case 'fell':
      return ['had one of her officers struck down', 'lost an officer'];
    case 'cables parted':
      return act.sequel
        ? [
            `had ${her} cables shot away, and drove ashore`,
            `lost ${her} cables, and drifted on to the ground`,
          ]
        : [`had ${her} cables shot away`, `had ${her} cables cut`];
    case 'drove ashore':
      return ['drove ashore', 'drifted helplessly on to the ground', `${was} cast ashore`];
    case 'grounded':
      return groundingOf(act);
    case 'refloated': {
      const after = act.afterMin > 0 ? ` after ${durationInWords(act.afterMin)} aground` : '';
      return act.kedged
        ? [`was kedged off${after}`, 'was hove off with a kedge laid out by boat']
        : [`was got off${after}`, 'was afloat again'];
    }
    case 'took pilot':
      return ['won the only pilot by lot', 'had the luck to draw the only pilot'];
    case 'saved by pilot':
      return ['was kept off a shoal only by the pilot', 'would have grounded but for the pilot'];
    case 'missed stays':
      return ['missed stays', 'tried to tack, and hung in irons'];
    case 'towed':
      return ['was taken in tow by a boat', 'had a boat ahead to tow her'];
    case 'hauled':
      return ['began to warp on her stream anchor'];
    case 'fire out':
      return ['got the fire under', 'put out the flames'];
    case 'rudder mended':
      return ['could steer again', 'had her helm in order again'];
    case 'stood firm':
      return [
        `kept ${her} colours flying, though terribly cut up`,
        'fought on, though much shattered',
      ];
    case 'low on powder':
      return ['began to run short of powder and shot', 'had to husband her shot'];
    case 'supplied':
      return [
        `${act.sequel ? 'had for a time' : 'had'} boats plying to the shore for powder and shot`,
      ];
    case 'supply cut':
      return ['lost her supply from the shore'];
    case 'fouled':
      return [say`fell aboard ${name(act.other)}`, say`ran foul of ${name(act.other)}`];
    case 'boarded':
      return boardingOf(act, voice);
    case 'repulsed':
      return [
        'had her boarders driven back',
        say`was beaten off by the people of ${name(act.other)}`,
      ];
    case 'boat repulsed':
      return [say`sent a boat to board ${name(act.other)}, which did not carry her`];
    case 'sank boat':
      return [
        act.of
          ? say`sank the ${act.boat ?? 'boat'} of ${name(act.of)}`
          : 'sank a boat from the shore',
      ];
    case 'shifted':
      return [
        act.captain
          ? say`sent her captain by boat to ${name(act.other)}`
          : 'received the pilot by boat',
      ];
    case 'silenced':
      return ['was knocked to pieces', 'was laid in ruins'];
    case 'lost':
      return lossOf(act, voice);
    default:
      return deckPredicatesOf(act, voice);
  }
}

/** A whole clause, for what befalls no one ship. */
export function clausesOf(deed: Exclude<Thread, { who: Actor }>, side: string): Wordings {
  switch (deed.kind) {
    case 'opening':
    case 'mention':
      return [null];
    case 'nightfall':
      return ['night came on', 'darkness fell'];
    case 'wind': {
      const point = pointNamed(deed.fromDeg);
      const lasting = deed.sequel ? ` for ${durationInWords(lastingMin(deed) ?? 0)}` : '';
      if (deed.change === 'died') return [`it fell calm${lasting}`, `the wind died away${lasting}`];
      if (deed.change === 'returned') return [`a breeze sprang up from the ${point}`];
      return [`the wind ${deed.change} to the ${point}`, `the wind came round to the ${point}`];
    }
    case 'won gage':
      return deed.side === side
        ? ['we gained the weather gage', 'the weather gage passed to us']
        : ['the enemy got to windward of us', 'the enemy gained the weather gage'];
    case 'broke off':
      if (deed.side === side) {
        return deed.beaten
          ? ['we broke off the action', 'we judged it time to draw off']
          : ['we began our run for it'];
      }
      return deed.beaten
        ? ['the enemy had had enough, and tried to draw off', 'the enemy broke off the action']
        : ['the enemy showed that he meant only to escape'];
  }
}
