/** The wordings of a broadside, and of what it did. */
import type { Broadside } from '../../../engine/battles/sailing/deeds.ts';
import { numberInWords, timesInWords } from '../../numbers.ts';
import { say, type Words } from '../../prose.ts';
import { deckUpshotOf } from './on-deck.ts';
import type { Thread } from './threads.ts';
import type { Voice, Wordings } from './voice.ts';

function effectOf({ effect }: Broadside, { hasUpshot }: Voice, words: string): Words {
  return effect === 'heavy' && !hasUpshot && words;
}

export function firstFireOf(fire: Broadside, voice: Voice): Wordings {
  const { target, rangeYd, aim, rake, effect } = fire;
  const [her, range] = [voice.name(target), voice.range(rangeYd)];
  const result =
    effect === 'none' ? ', without effect' : effectOf(fire, voice, ', with good effect');
  if (fire.shot && !rake) {
    const shot = fire.shot === 'grape' ? fire.shot : `${fire.shot} shot`;
    return [say`opened on ${her} with ${shot}${range}${result}`];
  }
  if (rake) return [say`opened with a raking fire on ${her}${range}${result}`];
  if (aim === 'rigging' && !target.ashore) {
    return [
      say`opened fire${range} on the masts and rigging of ${her}${result}`,
      say`opened on ${her}${range}, firing high${effect === 'none' && ' and without effect'}`,
    ];
  }
  return [say`opened fire on ${her}${range}${result}`, say`opened on ${her}${range}${result}`];
}

/** With an upshot it names the other ship, or "her" would be taken for the one that fired. */
export function replyOf({ target }: Broadside, voice: Voice, isAtOnce: boolean): Wordings {
  if (voice.hasUpshot) return [say`returned the fire of ${voice.name(target)}`];
  return isAtOnce
    ? ['returned the fire at once', 'answered in the same instant']
    : ['replied', 'returned the fire'];
}

export function engagingOf({ target, rangeYd }: Broadside, voice: Voice): Wordings {
  const [her, range] = [voice.object(target), !voice.many && voice.range(rangeYd)];
  return [
    say`engaged ${her}${range}`,
    say`brought ${voice.many ? 'their' : 'her'} guns to bear on ${her}${range}`,
    say`came into action against ${her}${range}`,
  ];
}

export function rakeOf(fire: Broadside & Thread, voice: Voice): Wordings {
  const [her, name] = [voice.object(fire.target), voice.name(fire.target)];
  if (fire.times) {
    return [
      say`raked ${her} ${timesInWords(fire.times)} over`,
      say`raked ${her} ${fire.times > 2 ? 'again and again' : 'more than once'}`,
    ];
  }
  const range = voice.range(fire.rangeYd);
  const heavy = (words: string): Words => effectOf(fire, voice, words);
  return fire.rake === 'stern'
    ? [
        say`raked ${her} from astern${range}${heavy(', with dreadful effect')}`,
        say`poured a raking fire into the stern of ${name}${range}`,
        say`had ${her} stern-on${range}, and raked her${heavy(' severely')}`,
      ]
    : [
        say`raked ${her} from ahead${range}${heavy(', doing great execution')}`,
        say`sent a raking fire in at the bows of ${name}${range}`,
        say`caught ${her} bows-on${range}, and raked her${heavy(' severely')}`,
      ];
}

export function broadsideOf({ target, rangeYd, aim, shot }: Broadside, voice: Voice): Wordings {
  const [her, name, range] = [voice.object(target), voice.name(target), voice.range(rangeYd)];
  if (shot === 'double') return [say`gave ${her} her guns double-shotted${range}`];
  if (shot === 'chain') return [say`sent chain shot through the rigging of ${name}${range}`];
  return aim === 'hull'
    ? [
        say`hulled ${her} repeatedly${range}`,
        say`poured a well-directed fire into ${her}${range}`,
        say`did great execution aboard ${her}${range}`,
      ]
    : [say`cut up the rigging of ${name}${range}`, say`made havoc of the sails of ${name}${range}`];
}

/** What a broadside did, to follow the clause that tells of it. Null for what is no broadside's work. */
export function upshotOf(hurt: Thread): Wordings | null {
  const { sequel } = hurt;
  switch (hurt.kind) {
    case 'mast':
      return (hurt.count ?? 1) > 1
        ? [`leaving her with ${numberInWords(hurt.count ?? 0)} masts gone`]
        : ['bringing down a mast', 'sending a mast over the side'];
    case 'dismasted':
      return ['leaving her without a mast standing', 'bringing down her last mast'];
    case 'crippled':
      return ['leaving her a wreck', 'reducing her to a sinking state'];
    case 'fire':
      return [sequel ? 'setting her on fire for a time' : 'setting her on fire'];
    case 'rudder':
      return [sequel ? 'jamming her rudder' : 'disabling her rudder'];
    case 'leak':
      return ['holing her between wind and water'];
    case 'officer':
      return ['striking down one of her officers'];
    case 'cables parted':
      return sequel
        ? ['cutting her cables so that she drove ashore']
        : ['cutting her cables', 'shooting away her cables'];
    case 'gun lost':
    case 'cut up':
    case 'holed':
    case 'fell':
      return deckUpshotOf(hurt);
    default:
      return null;
  }
}
