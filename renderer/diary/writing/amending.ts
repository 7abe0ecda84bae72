/** Chapters, and what the player does to the leaves that Dogger wrote. */
import type { Span, Where } from '../../../electron/api/types.ts';
import type { Sitting } from '../../campaign/sitting.svelte.ts';
import { call } from '../../client.ts';
import { offerBack, Words } from './draft.ts';

/** What Markdown would read as a mark, anywhere or at the start of a paragraph. */
const MARKS = /[\\`*_~[\]<|]|&(?=#?\w+;)|^[#>+=-]|(?<=^\d+)[.)]/g;

/** An entry's own words, for the player to start from. */
export function markdownOf(prose: readonly Span[]): string {
  const written = prose.map(({ text, ship, gap }) => {
    const escaped = text.replace(MARKS, '\\$&');
    if (gap) return '\n\n';
    return ship ? `*${escaped}*` : escaped;
  });
  return written.join('');
}

export function rewriteOf(
  sitting: Sitting,
  leafId: string,
  prose: readonly Span[],
  rewritten: string | null,
): Words {
  const original = markdownOf(prose);
  return new Words(sitting, {
    id: leafId,
    initial: rewritten ?? original,
    gone: rewritten === null ? null : 'Your wording is deleted.',
    save: (text, send) =>
      send('amendLeaf', { id: sitting.id, leafId, rewritten: text === original ? null : text }),
  });
}

export function chapterOf(
  sitting: Sitting,
  chapter: { id: string; title: string } | { where: Where },
): Words {
  const { id: chapterId, title: initial } =
    'id' in chapter ? chapter : { id: crypto.randomUUID(), title: '' };
  let where = 'where' in chapter ? chapter.where : undefined;
  const base = { id: sitting.id, chapterId };
  return new Words(sitting, {
    id: chapterId,
    initial,
    gone: 'The chapter’s heading is deleted.',
    async save(title, send) {
      if (title === '') where = (await send('removeChapter', base)) ?? where;
      else await send('nameChapter', { ...base, title, where });
    },
  });
}

export async function setHidden(sitting: Sitting, leafId: string, hidden: boolean): Promise<void> {
  const amend = (to: boolean): Promise<unknown> =>
    call('amendLeaf', { id: sitting.id, leafId, hidden: to });
  if (!(await sitting.attempt(amend(hidden)))) return;
  if (!hidden) await sitting.rereadLog();
  else await offerBack(sitting, 'It is hidden, and will not be shared.', () => amend(false));
}
