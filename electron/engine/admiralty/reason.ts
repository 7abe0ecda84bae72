import type { Report } from '../campaign/news/report.ts';
import type { Square } from '../chart/chart.ts';
import type { Minute } from '../clock.ts';
import type { Modifier } from '../dice/roll.ts';
import type { Cruise } from '../tables/cruising-tables.ts';
import type { DrawnMission, Temper } from '../tables/strategy-tables.ts';

export type Mission = DrawnMission | Cruise | 'sweep mines' | 'show the flag' | 'defend';

/** What a force does in a mission, if it is not the one that carries it out. */
export type Part = 'cover' | 'consort';

/** What light forces do to an enemy whom they cannot fight. */
export type Harassment = 'shadow' | 'night attack' | 'mines';

/** How long the enemy has been heard of in one place, and any earlier report that made him stronger. */
export interface Stay {
  hours: number;
  seen?: Report;
}

/** Why the program, or a force left to itself, gave an order. Odds are ours to the enemy's one. */
export type Reason =
  | { kind: 'plan' | 'coal' | 'losses' | 'time' | 'duty done' | 'resuming' | 'gale' }
  /** FOR-6: an operation that the player wrote for the enemy. */
  | { kind: 'written'; name: string }
  | { kind: 'chasing' | 'avoiding'; report: Report }
  /** `odds` is null where the report names no ships. `base` is the port that he is to be cut off from. */
  | {
      kind: 'sallying';
      report: Report;
      hours: number;
      odds: number | null;
      base: string | null;
      stay?: Stay;
    }
  | { kind: 'harassing'; how: Harassment; report: Report; stay?: Stay }
  /** An agent has said that the enemy is out. */
  | { kind: 'forestalling'; report: Report; hours: number; odds: number }
  | { kind: 'closing the gate'; report: Report; dueInHours: number }
  | { kind: 'outmatched'; report: Report; odds: number; leastOdds: number }
  | { kind: 'cornered'; report: Report; toGoNm: number }
  | { kind: 'out of reach'; lacking: 'coal' | 'time'; toGoNm: number; reachNm: number }
  | {
      kind: 'mission';
      mission: Mission;
      square: Square;
      /** When the die was thrown. The fact `mission-drawn` of that minute holds the roll. */
      drawnAt: Minute;
      face: number;
      modifiers: Modifier[];
      total: number;
    }
  | { kind: 'directive'; text: string; points: number; due: Minute | null }
  | { kind: 'supporting'; part: Part; leader: string; cause: Reason }
  | { kind: 'concentrating'; forces: string[]; square: Square; cause: Reason }
  | { kind: 'mines'; square: Square; port: string; offNm: number }
  | { kind: 'damaged'; ship: string; damagePct: number; mostPct: number }
  | { kind: 'second attempt'; port: string; achievedPct: number }
  | { kind: 'relieved'; hoursOut: number }
  | { kind: 'rebasing'; port: string }
  | { kind: 'driven off' | 'objective closed' }
  | { kind: 'convoy'; route: string }
  | { kind: 'hunting'; raiders: number; tons: number }
  | { kind: 'scent cold'; days: number }
  | { kind: 'ultimatum'; country: string; due: Minute }
  /** `hours` is until the enemy is due there, and `odds` are those of all that were sent, in a calm. */
  | { kind: 'lying in wait'; report: Report; hours: number; windForce: number; odds: number }
  | { kind: 'hauling off'; report: Report; windForce: number }
  /** A danger is the strength that the enemy is thought to have along a way. */
  | { kind: 'routed'; danger: number; worst: number; least?: number }
  | { kind: 'escorting'; danger: number; strength: number }
  | { kind: 'timed'; wind: 'calm' | 'foul' | 'fair'; waits: boolean }
  | { kind: 'temper'; temper: Temper };

/** The reports that an order rested on. */
export function reportsBehind(reason: Reason): Report[] {
  if ('cause' in reason) return reportsBehind(reason.cause);
  if (!('report' in reason)) return [];
  const seen = 'stay' in reason ? reason.stay?.seen : undefined;
  return seen ? [reason.report, seen] : [reason.report];
}

/** The minute of the `mission-drawn` fact whose dice led to an order, if any did. */
export function drawBehind(reason: Reason): Minute | null {
  if ('cause' in reason) return drawBehind(reason.cause);
  return reason.kind === 'mission' ? reason.drawnAt : null;
}
