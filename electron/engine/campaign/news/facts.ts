import type { Square } from '../../chart/chart.ts';
import type { Point } from '../../plane.ts';
import type { Fact, Named, Scene } from '../events.ts';
import type { ShipCount, WeatherSystem, Wind } from '../state.ts';
import type { Cause, Passage, Report } from './report.ts';

export type NewsFact =
  /** The force used its wireless: on meeting something, while in touch, or to break its silence. */
  | {
      kind: 'signalled';
      force: Named;
      about: 'meeting' | 'touch' | 'earlier sightings';
      /** Older campaigns did not keep it. */
      from?: { position: Point; square: Square };
    }
  | {
      kind: 'report-received';
      report: Report;
      whereabouts: string;
      haven: string | null;
      /** It is too old for the chart, and cannot be acted on. */
      stale: boolean;
      /** WIR-6: a station tells of ships that the coast has been following. */
      again?: true;
    }
  /** WIR-6: the force told what it had seen to a friend, a signal station or a vessel bound home. */
  | {
      kind: 'word-passed';
      force: Named;
      to: { friend: Named } | Passage;
      /** The latest of what it told. */
      report: Report;
      from: { position: Point; square: Square };
    }
  /** WIR-6: what a force had seen has reached its admiralty. */
  | {
      kind: 'word-landed';
      passage: Passage;
      /** The latest of them. */
      report: Report;
      reportIds: string[];
      /** The force that saw it, if that is still on the chart. */
      witness: Named | null;
      whereabouts: string;
    }
  /** For the umpire alone: someone ashore had his chance to tell the enemy of this force. */
  | {
      kind: 'watched-from-shore';
      force: Named;
      chance: 'passing' | 'sailed' | 'coaling';
      place: string;
      noticed: boolean;
    }
  | {
      kind: 'watch-ended';
      /** Each force that was at sea in the watch, with the track that it sailed. */
      forces: { force: Named; track: Point[]; routine: boolean }[];
      /** With the side's leading force, if it has any left. */
      scene: Scene | null;
    }
  | LedgerFact;

export type SystemFix = [
  kind: WeatherSystem['kind'],
  x: number,
  y: number,
  radiusNm: number,
  force: number,
];

/** The umpire's ledger, from which the reveal is drawn. No side knows of it, and no log tells it. */
export type LedgerFact =
  | { kind: 'report-traced'; side: string; report: Report; cause: Cause | null }
  | {
      kind: 'hour-plotted';
      /** By force, for those at sea. */
      fixes: Record<string, [x: number, y: number]>;
      wind: Wind;
      systems: SystemFix[];
      /** For the forces that have just sailed, and for all that are at sea as a watch ends. */
      ships?: Record<string, ShipCount[]>;
      /** As a watch ends: whatever is still going on, with the forces that have a hand in it. */
      matters?: Record<string, string[]>;
    };

export function isInLedger({ kind }: Fact): boolean {
  return kind === 'report-traced' || kind === 'hour-plotted';
}
