/** Reading a reveal whole, as the page would over time. */
import { plainText } from '../../../electron/diary/prose.ts';
import { Reveals } from '../../../electron/diary/reveal/subjects.ts';
import type { Moment, MomentKind } from '../../../electron/diary/reveal/types.ts';
import type { CampaignEvent } from '../../../electron/engine/campaign/events.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';

export interface History {
  state: Campaign;
  events: CampaignEvent[];
}

export function wholeOf(reveals: Reveals, subject: string | null) {
  const reveal = reveals.open(subject);
  const { from, to, spanMin } = reveal.outline;
  const spans = Array.from({ length: Math.ceil((to - from) / spanMin) || 1 }, (_, index) =>
    reveal.span(index),
  );
  const moments = spans.flatMap((span) => span.moments);
  const tracks = spans.flatMap((span) => span.tracks);
  return {
    outline: reveal.outline,
    spans,
    enemyTracks: tracks.filter(({ ours }) => !ours),
    of: (kind: MomentKind) => moments.filter((moment) => moment.kind === kind),
  };
}

export function read({ state, events }: History, subject: string | null) {
  return wholeOf(new Reveals(state, events), subject);
}

export function asUmpire({ state, events }: History): History {
  return { state: { ...state, role: { ...state.role, umpire: true } }, events };
}

export function threadOf({ thread }: Moment): string[] {
  return thread.map(({ prose }) => plainText(prose));
}

/** The events as they were stored before the ledger was kept. */
export function withoutLedger({ state, events }: History): History {
  const old = events.filter(({ fact }) => !['hour-plotted', 'report-traced'].includes(fact.kind));
  return { state, events: old };
}
