/** What each leaf can be found by. */
import { voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { plainText } from '../prose.ts';
import { plainTextOf } from '../rich-text.ts';
import { subjectOf } from '../subject.ts';
import { TOPIC_NAMES, TOPICS } from '../topics.ts';
import type { OpenDay } from './book.ts';
import type { Leaf } from './leaves.ts';
import type { Told } from './told.ts';

export const OWN_KINDS = ['note', 'photograph', 'chapter', 'amended'] as const;
export const KINDS = [...TOPICS, ...OWN_KINDS] as const;
export type Kind = (typeof KINDS)[number];

const OWN_KIND_NAMES = {
  note: 'Your notes',
  photograph: 'Photographs',
  chapter: 'Chapters',
  amended: 'Rewritten or hidden',
};

export function kindNamesOf(scenario: Scenario): Record<Kind, string> {
  return { ...voiced({ scenario }, TOPIC_NAMES), ...OWN_KIND_NAMES };
}

export const FILTERS = ['ship', 'force', 'square', 'kind'] as const;
export type Filter = (typeof FILTERS)[number];

interface Tag {
  filter: Filter;
  name: string;
}

interface Findable {
  words: string;
  tags: Tag[];
}

/** One text of a leaf. */
export interface Source extends Findable {
  leaf: Leaf;
  part: 'prose' | 'rewrite' | 'original' | 'note' | 'caption' | 'title' | 'letter';
}

function tagged(filter: Filter, names: readonly string[]): Tag[] {
  return [...new Set(names)].map((name) => ({ filter, name }));
}

/** A folded line is found by what it says, or every force would be in every day's. */
export function findableOf({ lead, entries, prose }: Told, scenario: Scenario): Findable {
  const { gist, about, ...bare } = lead;
  const told = lead.quiet ? [{ ...bare, kind: 'watch-ended' as const, prose }] : entries;
  const subjects = told.map((entry) => subjectOf(entry, scenario));
  return {
    words: plainText(prose),
    tags: [
      ...tagged(
        'ship',
        subjects.flatMap(({ ships }) => ships),
      ),
      ...tagged(
        'force',
        subjects.flatMap(({ forces }) => forces),
      ),
      ...tagged(
        'square',
        subjects.flatMap(({ squares }) => squares),
      ),
      ...tagged(
        'kind',
        subjects.map(({ topic }) => topic),
      ),
    ],
  };
}

function sourcesOfLeaf(leaf: Leaf, told: Findable | undefined): Omit<Source, 'leaf'>[] {
  const kinds = (...names: Kind[]): Tag[] => tagged('kind', names);
  if (leaf.kind === 'chapter')
    return [{ part: 'title', words: leaf.title, tags: kinds('chapter') }];
  if (leaf.kind === 'note') {
    const tags = leaf.original ? kinds('amended') : kinds('note');
    return [
      { part: 'note', words: plainTextOf(leaf.text, ' '), tags },
      ...leaf.photographs.map(({ caption }) => ({
        part: 'caption' as const,
        words: caption,
        tags: kinds('note', 'photograph'),
      })),
    ];
  }
  if (leaf.kind === 'battle') {
    const letters = leaf.report.posts?.flatMap((post) => post.letters) ?? [];
    return letters.map(({ from, to, text }) => ({
      part: 'letter',
      words: `${from.captain} to ${to.captain}: ${text.replaceAll('\n', ' ')}`,
      tags: [...tagged('ship', [from.ship, to.ship]), ...kinds('battle')],
    }));
  }
  if (!told || !('rewritten' in leaf)) return [];
  const { rewritten, hidden } = leaf;
  const tags = rewritten || hidden ? [...told.tags, ...kinds('amended')] : told.tags;
  if (!rewritten) return [{ part: 'prose', words: told.words, tags }];
  return [
    { part: 'rewrite', words: plainTextOf(rewritten.text, ' '), tags },
    { part: 'original', words: told.words, tags },
  ];
}

/** In the order of the day's leaves. Of one leaf's, the better to show comes first. */
export function sourcesOf({ leaves, told }: OpenDay, scenario: Scenario): Source[] {
  const findables = new Map(told.map((each) => [each.id, findableOf(each, scenario)]));
  return leaves.flatMap((leaf) =>
    sourcesOfLeaf(leaf, findables.get(leaf.id)).map((source) => ({ leaf, ...source })),
  );
}
