/** The report of an action under sail. */
import type { Highlight } from '../../../engine/battles/highlights.ts';
import type { ReplayHead } from '../../../engine/battles/replay.ts';
import type { BattleAccount } from '../../../engine/campaign/events.ts';
import { paragraphs, say, sentences, type Prose, type Words } from '../../prose.ts';
import { honoursInWords } from '../frigate/honours.ts';
import { billUnderSail, untoldLossesOf } from './bill.ts';
import { Cast, deedsIn, openingIn } from './cast.ts';
import { withFewStrikes } from './choosing.ts';
import { courseUnderSail } from './course.ts';
import { mentionsIn } from './men.ts';
import { meetingUnderSail, type Meeting } from './meeting.ts';

function castOf({ sides }: BattleAccount, side: string): Cast {
  return new Cast(
    side,
    sides.flatMap((party) => party.ships.map(({ name }) => ({ name, side: party.side }))),
  );
}

/** `waters` says where it was fought, and `score` what it earned. */
export function reportUnderSail(
  parties: Omit<Meeting, 'opening'>,
  waters: string,
  score: Words,
): Prose {
  const { account, ours, theirs } = parties;
  const deeds = withFewStrikes(
    deedsIn(account.highlights),
    ours.ships.length + theirs.ships.length,
  );
  const cast = castOf(account, ours.side);
  const reckoning = { account, ours, theirs, cast, deeds };
  const course = courseUnderSail(account.began, deeds, cast);
  const losses = untoldLossesOf(reckoning);
  const bill = sentences(billUnderSail(reckoning), score);
  return paragraphs(
    sentences(
      say`Report of the action ${waters}.`,
      meetingUnderSail({ ...parties, opening: openingIn(deeds) }),
    ),
    ...(course.length > 0 ? [sentences(course, losses), bill] : [sentences(losses, bill)]),
    mentionsIn(deeds, cast),
    honoursInWords(account, ours),
  );
}

/** What has happened after so many minutes, in a battle that is still being fought. */
export function courseSoFarUnderSail(
  { began, ships, sides }: ReplayHead,
  highlights: readonly Highlight[],
  afterMin: number,
  side: string,
): Prose {
  const afloat = ships.filter(({ shore }) => !shore);
  const actors = afloat.map(({ name, side: hers }) => ({ name, side: sides[hers]?.side ?? '' }));
  const fresh = deedsIn(highlights).filter(({ minute }) => minute > afterMin);
  return courseUnderSail(began, fresh, new Cast(side, actors));
}
