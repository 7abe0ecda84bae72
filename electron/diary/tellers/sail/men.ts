/** What a report calls a man, and the men whom it mentions at its end. */
import {
  MOST_COUNTED,
  type Deed,
  type Feat,
  type Man,
} from '../../../engine/battles/sailing/deeds.ts';
import { counted, timesInWords } from '../../numbers.ts';
import { joined, say, sentences, type Prose, type Words } from '../../prose.ts';
import type { Cast, Timed } from './cast.ts';

type Mention = Deed & { kind: 'mention' };

const TITLED =
  /^(Capt|Captain|Commander|Commodore|Lieutenant|Lieut|Lt|Midshipman|Mr|Master|Mate|Skipper|Sir|Lord|Sergeant|Corporal|Private|Gunner|Bosun|Boatswain|Coxswain|Capitaine|Enseigne|Citoyen|Kaptajn|\p{L}*løjtnant|Styrmand)(?!\p{L})/iu;
const ONE_TO_A_SHIP: readonly Man['role'][] = ['captain', 'mate', 'helmsman'];
/** Best first. */
const FEATS: readonly Feat[] = ['steel', 'musket', 'gun'];
const MOST_MENTIONED = 2;

export function isTitled(name: string): boolean {
  return TITLED.test(name);
}

/** "Captain Crane", "her mate Tom Oakes", "the marine Abel Pike". It needs no commas round it. */
export function manInWords({ name, role }: Pick<Man, 'name' | 'role'>, her = 'her'): string {
  const isOnly = ONE_TO_A_SHIP.includes(role);
  if (name === null) return `${isOnly ? her : 'a'} ${role}`;
  if (isTitled(name)) return name;
  return role === 'captain' ? `Captain ${name}` : `${isOnly ? her : 'the'} ${role} ${name}`;
}

function featInWords({ feat, count }: Mention): string {
  const [least, men] = [count < MOST_COUNTED ? '' : 'at least ', counted(count, 'man')];
  if (feat === 'gun') return `served a gun that hit ${least}${timesInWords(count)}`;
  return feat === 'musket' ? `picked off ${least}${men}` : `cut down ${least}${men} hand to hand`;
}

function mentionsOf(deeds: readonly Timed[], isOurs: boolean, side: string): Mention[] {
  const best = FEATS.flatMap(
    (feat) =>
      deeds.findLast(
        (deed): deed is Timed & Mention =>
          deed.kind === 'mention' && deed.feat === feat && (deed.man.side === side) === isOurs,
      ) ?? [],
  );
  const once = best.filter(
    ({ man }, index) => best.findIndex((each) => each.man.name === man.name) === index,
  );
  return once.slice(0, isOurs ? MOST_MENTIONED : 1);
}

export function mentionsIn(deeds: readonly Timed[], cast: Cast): Prose {
  const told = (isOurs: boolean, lead: string): Words => {
    const clauses = mentionsOf(deeds, isOurs, cast.side).map((mention) => {
      const isPlaced = cast.strengthOf(isOurs) <= 1 && !mention.of.ashore;
      const of = !isPlaced && say` of ${cast.name(mention.of, true)}`;
      return say`${manInWords(mention.man, 'the')}${of} ${featInWords(mention)}`;
    });
    return clauses.length > 0 && say`${lead}, ${joined(clauses, ', and ')}.`;
  };
  return sentences(told(true, 'Of our people'), told(false, 'Among the enemy'));
}
