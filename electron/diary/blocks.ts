/** The leaves of the diary, as the blocks of an export. */
import type { Minute } from '../engine/clock.ts';
import type { BookDay, Leaf, NoteLeaf, ToldLeaf } from './book/leaves.ts';
import type { Block, EntryBlock, NoteBlock, Picture } from './document.ts';
import type { TrackChart } from './drawings/types.ts';
import { richProse } from './rich-text.ts';

export type Frame = (caption: string, subject: Picture['subject']) => Picture[];

function entryOf(leaf: ToldLeaf, day: Minute, dice: boolean): EntryBlock {
  const { id: leafId, kind, at, turn, side, label, rewritten, prose } = leaf;
  const text = rewritten?.text ?? richProse(prose);
  return { kind, leafId, day, at, turn, side, label, text, dice: dice ? leaf.dice : [] };
}

function noteOf(leaf: NoteLeaf, day: Minute): NoteBlock[] {
  const { id: leafId, at, turn, text, undone, sitting } = leaf;
  const markdown = leaf.plain ?? leaf.markdown;
  if (text.length === 0 && !sitting) return [];
  const playedOn = sitting?.playedOn ?? null;
  return [{ kind: 'note', leafId, day, at, turn, text, markdown, undone, playedOn }];
}

export function blocksOf(
  leaf: Exclude<Leaf, { kind: 'chapter' }>,
  day: Minute,
  dice: boolean,
  frame: Frame,
): Block[] {
  const { id: leafId, at, turn } = leaf;
  const shown = (...picture: Parameters<Frame>): Block[] =>
    frame(...picture).map((framed) => ({ kind: 'picture', leafId, at, turn, picture: framed }));
  switch (leaf.kind) {
    case 'note':
      return [
        ...noteOf(leaf, day),
        ...leaf.photographs.flatMap(({ id, caption }) =>
          shown(caption, { kind: 'photograph', id }),
        ),
      ];
    case 'chart':
      return shown(leaf.caption, { kind: 'chart', chart: leaf.chart });
    case 'battle': {
      const { title, plan, planCaption, decks = [], losses, honours, posts = [] } = leaf.report;
      const tables = [...losses, honours, dice && leaf.report.dice].flatMap((each) => each || []);
      return [
        { kind: 'battle', leafId, at, turn, title },
        ...(plan ? shown(planCaption, { kind: 'plan', plan }) : []),
        ...decks.flatMap((sheet) => shown(sheet.caption, { kind: 'decks', sheet })),
        ...tables.map((table): Block => ({ kind: 'table', leafId, at, turn, table })),
        ...posts.map((post, index): Block => ({
          kind: 'letters',
          leafId,
          at,
          turn,
          post,
          isFirst: index === 0,
        })),
      ];
    }
    default:
      return [entryOf(leaf, day, dice)];
  }
}

/** A chart would still tell of a hidden entry, by the mark at its minute. */
export function withoutHiddenMarks(day: BookDay): BookDay {
  const hidden = day.leaves.filter((leaf) => leaf.kind === 'event' && leaf.hidden);
  if (hidden.length === 0) return day;
  const cleared = (chart: TrackChart): TrackChart => ({
    ...chart,
    marks: chart.marks.filter((mark) => !hidden.some(({ at }) => at === mark.at)),
  });
  const leaves = day.leaves.map((leaf) =>
    leaf.kind === 'chart' ? { ...leaf, chart: cleared(leaf.chart) } : leaf,
  );
  return { ...day, leaves, sailed: cleared(day.sailed) };
}
