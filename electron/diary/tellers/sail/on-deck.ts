/** The wordings of what is done by men, boats and sweeps. */
import type { DeckAct, Refuge } from '../../../engine/battles/sailing/deeds.ts';
import { counted } from '../../numbers.ts';
import { listOf, plainText, say } from '../../prose.ts';
import { manInWords } from './men.ts';
import type { Voice, Wordings } from './voice.ts';

type Of<Kind extends DeckAct['kind']> = DeckAct & { kind: Kind };

const PARTS = { side: 'side', bow: 'bows', stern: 'stern' };
const REFUGES: Record<Refuge, string> = {
  boats: 'taking to the boats',
  wreckage: 'clinging to the wreckage',
  swimming: 'swimming for their lives',
};

export function refugesInWords(refuges: readonly Refuge[] = []): string {
  const told = plainText(
    listOf(
      refuges.slice(0, 2).map((each) => REFUGES[each]),
      'or',
    ),
  );
  return told && `, her people ${told}`;
}

function sendingOf({ boats, leader }: Of<'sent boats'>): Wordings {
  const isNamed = new Set(boats).size === boats.length && boats.length <= 2;
  const which = isNamed ? `her ${boats.join(' and ')}` : counted(boats.length, 'boat');
  const under = leader?.name ? ` under ${manInWords(leader)}` : '';
  return [`sent away ${which}${under}`, `manned and armed ${which}${under && `,${under}`}`];
}

export function deckPredicatesOf(act: Exclude<DeckAct, Of<'fell'>>, voice: Voice): Wordings {
  const { name, object } = voice;
  switch (act.kind) {
    case 'manned sweeps':
      return ['got out her sweeps', 'manned her sweeps'];
    case 'swung':
      return ['hove herself round on her anchor', 'came slowly round on her cable'];
    case 'weighed':
      return ['weighed anchor', 'got her anchor up'];
    case 'cut cable':
      return act.prize ? ['had her cable cut by the prize crew'] : ['cut her cable'];
    case 'brought out':
      return ['was brought off', 'was safely away'];
    case 'retaken':
      return ['was retaken', 'was under her own colours again'];
    case 'fired on boats':
      return ['opened on the boats', 'began to play upon the boats'];
    case 'sent boats':
      return sendingOf(act);
    case 'grappled':
      return [
        say`ran alongside ${name(act.other)} with grapnels`,
        say`grappled ${name(act.other)}`,
      ];
    case 'cut free':
      return [say`cut herself free of ${name(act.other)}`];
    case 'swept': {
      const [shot, range] = [
        act.shot === 'grape' ? 'grape' : 'case shot',
        voice.range(act.rangeYd),
      ];
      if (act.target.ashore) return [say`scoured ${name(act.target)} with ${shot}${range}`];
      return act.rake
        ? [say`raked ${object(act.target)} from end to end with ${shot}${range}`]
        : [
            say`swept the deck of ${name(act.target)} with ${shot}${range}`,
            say`poured ${shot} into ${object(act.target)}${range}`,
          ];
    }
    case 'gun lost':
      return ['had a gun dismounted', 'had a gun knocked off its carriage'];
    case 'cut up':
      return ['had her sails and rigging cut to pieces', 'was much cut up aloft'];
    case 'holed':
      return [
        say`had her ${PARTS[act.part]} beaten in${act.by && say` by ${name(act.by)}`}, and began to fill`,
        say`was holed in her ${PARTS[act.part]}${act.by && say` by ${name(act.by)}`}, past all saving`,
      ];
    case 'picked up':
      return [`picked up ${act.friends ? 'survivors' : 'some of her enemies'} from the water`];
  }
}

/** What a broadside did on her deck, to follow the clause that tells of it. */
export function deckUpshotOf(hurt: Of<'gun lost' | 'cut up' | 'holed' | 'fell'>): Wordings {
  switch (hurt.kind) {
    case 'gun lost':
      return ['dismounting a gun', 'knocking a gun off its carriage'];
    case 'cut up':
      return ['leaving her canvas in ribbons', 'bringing her rigging down about her ears'];
    case 'holed':
      return [`beating in her ${PARTS[hurt.part]}`, `staving her ${PARTS[hurt.part]}`];
    case 'fell':
      return [`${hurt.killed ? 'killing' : 'striking down'} ${manInWords(hurt.man)}`];
  }
}
