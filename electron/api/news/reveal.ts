import { Annals } from '../../diary/reveal/annals.ts';
import { Reveals } from '../../diary/reveal/subjects.ts';
import type { CampaignEvent, Fact } from '../../engine/campaign/events.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { Commons } from '../../store/commons.ts';

const STEPS_IN_A_BATCH = 20;
/** The annals take what they need from these, and keep few of them. */
const PASSING: readonly Fact['kind'][] = ['hour-plotted', 'watch-ended', 'nothing-met'];

interface Reading {
  annals: Annals;
  /** The last step that they have. */
  last: { depth: number; stepId: number } | null;
  opened?: { revision: string; reveals: Reveals };
}

let readings = new WeakMap<CampaignFile, Reading>();

function* eventsAfter(file: CampaignFile, place: Pick<Reading, 'last'>): Generator<CampaignEvent> {
  const commons = new Commons();
  for (;;) {
    const from = (place.last?.depth ?? -1) + 1;
    const steps = file.consult(({ past }) => past.eventsFrom(from, STEPS_IN_A_BATCH));
    if (steps.length === 0) return;
    for (const { events, ...step } of steps) {
      for (const event of events) {
        yield PASSING.includes(event.fact.kind) ? event : commons.share(event);
      }
      place.last = step;
    }
  }
}

function stands(file: CampaignFile, { last }: Reading): boolean {
  return !last || file.consult(({ past }) => past.standing(last.stepId)) === last.stepId;
}

/** The campaign is read once, and after that only its new steps, unless any that was read is undone. */
export function revealsOf(file: CampaignFile): Reveals {
  const { revision } = file;
  let reading = readings.get(file);
  if (reading?.opened?.revision === revision) return reading.opened.reveals;
  // It is kept again only if all of it can be read.
  readings.delete(file);
  if (!reading || !stands(file, reading)) {
    reading = { annals: new Annals(() => eventsAfter(file, { last: null })), last: null };
  }
  delete reading.opened;
  reading.annals.read(eventsAfter(file, reading));
  reading.opened = { revision, reveals: new Reveals(file.state, reading.annals) };
  readings.set(file, reading);
  return reading.opened.reveals;
}

/** Those of every campaign, to make room for other long work. */
export function forgetReveals(): void {
  readings = new WeakMap();
}
