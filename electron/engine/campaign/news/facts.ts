import type { Point } from '../../plane.ts';
import type { Named, Scene } from '../events.ts';
import type { Report } from './report.ts';

export type NewsFact =
  /** The force used its wireless: on meeting something, while in touch, or to break its silence. */
  | { kind: 'signalled'; force: Named; about: 'meeting' | 'touch' | 'earlier sightings' }
  | {
      kind: 'report-received';
      report: Report;
      whereabouts: string;
      haven: string | null;
      /** It is too old for the chart, and cannot be acted on. */
      stale: boolean;
    }
  | {
      kind: 'watch-ended';
      /** Each force that was at sea in the watch, with the track that it sailed. */
      forces: { force: Named; track: Point[]; routine: boolean }[];
      /** With the side's leading force, if it has any left. */
      scene: Scene | null;
    };
