import { z } from 'zod';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../diary/formats/list.ts';
import { isFinished } from '../../engine/campaign/calendar.ts';
import { roleOf } from '../../engine/campaign/role/roles.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { safeName } from '../../store/file-names.ts';
import { viewerOf } from '../diary/methods.ts';
import { viewersOf } from '../export.ts';
import { campaignSchema, method } from '../method.ts';
import { forgetReveals } from '../news/reveal.ts';
import { noteExport } from '../role/visits.ts';
import { Manuscript } from './manuscript.ts';
import { previewOf } from './preview.ts';
import { stretchSchema } from './stretch.ts';

const HABIT = 'sharing';
const LONG_EXPORT_DAYS = 365;

/** What a player keeps the same from one post to the next. */
const habitSchema = z.object({
  format: z.enum(FORMAT_IDS),
  dice: z.boolean(),
  pictures: z.boolean(),
});
const shareSchema = campaignSchema.extend({
  ...habitSchema.shape,
  viewer: z.string().optional(),
  stretch: stretchSchema,
});

export type Habit = z.infer<typeof habitSchema>;

export interface FormatOffer {
  id: FormatId;
  name: string;
  advice: string;
  mediaType: string;
  /** What one of its parts is called. Null if it is not text to copy. */
  part: string | null;
  /** Whether the choice makes any difference to it. */
  takes: { dice: boolean; pictures: boolean };
}

function offerOf(id: FormatId): FormatOffer {
  const format = FORMATS[id];
  const { name, advice, mediaType } = format;
  const isChart = mediaType.startsWith('image/');
  const isText = format.kind === 'text';
  const takes = { dice: !isChart, pictures: isText ? format.drawingsAs !== null : !isChart };
  return { id, name, advice, mediaType, part: isText ? format.part : null, takes };
}

function habitOf(file: CampaignFile): Habit {
  const kept = new URLSearchParams(file.consult(({ papers }) => papers.preference(HABIT)) ?? '');
  return {
    format: FORMAT_IDS.find((id) => id === kept.get('format')) ?? 'blog',
    dice: kept.get('dice') === 'true',
    pictures: kept.get('pictures') !== 'false',
  };
}

function manuscriptOf(
  file: CampaignFile,
  input: z.infer<typeof shareSchema>,
  shownAs?: string,
): Manuscript {
  const { stretch, dice, format } = input;
  const pictures = input.pictures && offerOf(format).takes.pictures;
  return new Manuscript(file, {
    stretch,
    dice,
    pictures,
    shownAs,
    viewer: viewerOf(file, input.viewer),
  });
}

function fileNameOf({ request: { name, turns } }: Manuscript): string {
  if (!turns) return safeName(name);
  const { from, to } = turns;
  if (from === 0) return `${safeName(name)}, earlier chapters${to === 0 ? '' : ` to turn ${to}`}`;
  return `${safeName(name)}, ${from === to ? `turn ${from}` : `turns ${from}-${to}`}`;
}

export const SHARE_METHODS = {
  sharing: method(campaignSchema, (shelf, { id }) => {
    const file = shelf.file(id);
    const { state } = file;
    return {
      formats: FORMAT_IDS.map(offerOf),
      viewers: viewersOf(file),
      own: roleOf(state),
      sealed: !state.role.umpire && !isFinished(state),
      habit: habitOf(file),
    };
  }),
  preview: method(shareSchema, (shelf, input) =>
    previewOf(manuscriptOf(shelf.file(input.id), input, input.id), input.format),
  ),

  /** The page polls the job with `collect`, and may `cancel` it. */
  print: method(shareSchema.extend({ into: z.enum(['file', 'parts', 'list']) }), (shelf, input) => {
    const manuscript = manuscriptOf(shelf.file(input.id), input);
    forgetReveals();
    if (manuscript.dayCount > LONG_EXPORT_DAYS) shelf.file(input.id).forgetEvents();
    const { format, into } = input;
    const order = { format, into, fileName: fileNameOf(manuscript), request: manuscript.request };
    return { jobId: shelf.jobs.print(order, manuscript) };
  }),
  collect: method(z.object({ jobId: z.string() }), (shelf, { jobId }) => shelf.jobs.collect(jobId)),

  /** After a copy or a save. */
  shared: method(shareSchema, (shelf, input) => {
    const file = shelf.file(input.id);
    const { format, dice, pictures } = input;
    const habit = new URLSearchParams({ format, dice: String(dice), pictures: String(pictures) });
    noteExport(file, manuscriptOf(file, input).request, { [HABIT]: String(habit) });
    return {};
  }),
};
