/** Keeps the file's search index up with the days that have ended. */
import { Days } from '../../diary/book/days.ts';
import { findableOf } from '../../diary/book/finding.ts';
import { EDITION, toldOf } from '../../diary/book/told.ts';
import { turnAt } from '../../engine/campaign/calendar.ts';
import { wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import { roleOf } from '../../engine/campaign/role/roles.ts';
import { DAY } from '../../engine/clock.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';

/** Days are added a few at a time, which costs less than one by one. A search reads the rest. */
const DAYS_IN_A_BATCH = 4;
/** While the game is played, an index that has fallen behind catches up at this pace. */
const MOST_DAYS_IN_A_WATCH = 2 * DAYS_IN_A_BATCH;
const MOST_DAYS_IN_A_COMMIT = 200;

function lastIndexed(file: CampaignFile, viewer: string, days: Days): number {
  return file.consult(({ concordance }) => concordance.lastDay(viewer, EDITION)) ?? days.first - 1;
}

function add(file: CampaignFile, viewer: string, first: number, last: number): void {
  const { scenario } = file.state.setup;
  const days = new Days(scenario);
  const side = viewer === UMPIRE ? null : viewer;
  file.amend(({ concordance, seams, past }) => {
    const entries = days.sort(
      file.entries({ ...days.turns(first - 1, last), side: side ?? undefined }),
    );
    const seamsByDay = days.sort(seams.within(days.turns(first, last), side));
    const dispatches = days.sort(seams.dispatches(days.turns(first, last), side));
    const ended = Array.from({ length: last - first + 1 }, (_, count) => {
      const day = first + count;
      const told = toldOf(
        {
          eve: entries.get(day - 1) ?? [],
          entries: entries.get(day) ?? [],
          seams: seamsByDay.get(day) ?? [],
          voice: wordsOf({ scenario }).voice,
        },
        dispatches.get(day),
      );
      const stepId = past.lastBy(days.turns(day).toTurn) ?? past.headId;
      return { day, stepId, leaves: told.map((each) => findableOf(each, scenario)) };
    });
    concordance.add(viewer, EDITION, ended);
  });
}

/** Adds up to `mostDays`, if `leastDays` are lacking, and gives the last day that the index holds. */
function catchUp(file: CampaignFile, viewer: string, leastDays: number, mostDays: number): number {
  const { setup, now } = file.state;
  const days = new Days(setup.scenario);
  let indexed = lastIndexed(file, viewer, days);
  const target = Math.min(days.of(turnAt(setup.scenario, now)) - 1, indexed + mostDays);
  if (target - indexed < leastDays) return indexed;
  try {
    while (indexed < target) {
      const last = Math.min(target, indexed + MOST_DAYS_IN_A_COMMIT);
      add(file, viewer, indexed + 1, last);
      indexed = last;
    }
  } catch (error) {
    // A file that cannot be written can still be searched, and one with a damaged past played on.
    if (!(error instanceof Refusal)) throw error;
  }
  return indexed;
}

/** After a step that moved the clock. */
export function indexAsPlayed(file: CampaignFile): void {
  const { state } = file;
  if (state.now % (DAYS_IN_A_BATCH * DAY) !== 0) return;
  catchUp(file, roleOf(state), 1, MOST_DAYS_IN_A_WATCH);
}

/** Before a search. It takes long only for a view, a line or a file that has not been indexed. */
export function indexForSearch(file: CampaignFile, viewer: string): number {
  return catchUp(file, viewer, MOST_DAYS_IN_A_WATCH, Infinity);
}
