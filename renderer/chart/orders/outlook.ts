import type { ForceView, Reckoning, View } from '../../../electron/api/types.ts';
import { counted, when } from '../../words.ts';
import type { Draft } from '../draft.ts';

export interface Remark {
  text: string;
  warns: boolean;
}

const MOST_MARKS_NAMED = 3;
const listed = new Intl.ListFormat('en-GB');

function marksInWords({ task }: Reckoning): string {
  const marks = task?.marks ?? [];
  if (marks.length > MOST_MARKS_NAMED) {
    const guns = marks.reduce((total, mark) => total + mark.guns, 0);
    const buildings = marks.filter((mark) => mark.guns === 0).length;
    const parts = [
      guns > 0 && counted(guns, 'gun'),
      buildings > 0 && counted(buildings, 'building'),
    ];
    return listed.format(parts.filter((part) => part !== false));
  }
  return listed.format(
    marks.map(({ name, guns }) => (guns > 0 ? `${name} (${counted(guns, 'gun')})` : name)),
  );
}

function workOf(view: View, force: ForceView, draft: Draft, reckoning: Reckoning): string | false {
  const { task } = reckoning;
  if (!task) return false;
  const begins = when(task.begins, view.now);
  switch (draft.purpose) {
    case 'bombard':
      return `Opens ${begins}, against ${marksInWords(reckoning)}.`;
    case 'rendezvous':
      return `Both should be there by ${begins}.`;
    case 'lay mines': {
      const mines = counted(view.tasks.outfits[force.id]?.mines ?? 0, 'mine');
      const cover = task.light === 'day' ? 'by daylight' : `in the ${task.light}`;
      return `Lays ${mines} ${cover}, in a field ${Math.round(2 * (task.radiusNm ?? 0))} nm across.`;
    }
    default:
      return false;
  }
}

/** What the navigator has to say of an order, besides its figures. */
export function outlookOf(
  view: View,
  force: ForceView,
  draft: Draft,
  reckoning: Reckoning,
  minedSquare: string | null,
): Remark[] {
  const { task, sails } = reckoning;
  const { home = null, marks = [] } = task ?? {};
  const isNeutral = view.ports.some(({ id, holder }) => id === draft.port && holder === 'neutral');
  const bombards = draft.purpose === 'bombard';
  const notes = [
    bombards && draft.atDawn && sails > view.now && `Sails ${when(sails, view.now)}.`,
    workOf(view, force, draft, reckoning),
    home !== null &&
      `Back at ${home.port} about ${when(home.arrives, view.now)}, with ${home.coalPct}% ${view.words.fuel}.`,
  ];
  const other = view.forces.find(
    ({ id }) => draft.purpose === 'rendezvous' && id === draft.subjectId,
  );
  const warnings = [
    other !== undefined &&
      other.order.kind !== 'stop' &&
      `${other.name} will leave what it is doing.`,
    minedSquare !== null && `The route runs through known mines in ${minedSquare}.`,
    bombards && task?.light === 'dark' && 'It will be dark, and the gunners will see little.',
    marks.some(({ tooHigh }) => tooHigh) &&
      'Ships must heel to reach the high ground, and cannot safely in a rough sea.',
    marks.some(({ military }) => !military) &&
      `${{ steam: 'Shelling', sail: 'Firing on' }[view.words.voice]} a town offends the neutrals.`,
    isNeutral && `${reckoning.goal} is neutral: a warship that stays over 24 hours is interned.`,
  ];
  const said = notes.filter((text) => text !== false).join(' ');
  return [
    ...(said ? [{ text: said, warns: false }] : []),
    ...warnings.filter((text) => text !== false).map((text) => ({ text, warns: true })),
  ];
}
