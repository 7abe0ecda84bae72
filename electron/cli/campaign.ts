import { progressOf } from '../api/play.ts';
import { isFinished, turnsPlayed } from '../engine/campaign/calendar.ts';
import type { Campaign, Verdict } from '../engine/campaign/state.ts';
import { dateOf } from '../engine/clock.ts';
import { roomStandingOf } from '../engine/room/standing.ts';
import { counted, dateInWords, timeOfDay } from '../diary/numbers.ts';
import { blamed } from '../store/blame.ts';
import { CampaignFile } from '../store/campaign-file.ts';

export interface Standing {
  /** How many turns have been played. */
  turn: number;
  finished: boolean;
  now: string;
  winner: string | null;
}

export function withCampaign<Result>(path: string, work: (file: CampaignFile) => Result): Result {
  const file = CampaignFile.open(path);
  try {
    return work(file);
  } catch (error) {
    throw blamed(file, error);
  } finally {
    file.close();
  }
}

export function standingOf(state: Campaign): Standing {
  return {
    turn: progressOf(state),
    finished: isFinished(state),
    now: dateOf(state.now).toISOString(),
    winner: state.verdict?.winner ?? roomStandingOf(state)?.victor ?? null,
  };
}

function verdictInWords({ winner, sides }: Verdict): string {
  const name = sides.find(({ id }) => id === winner)?.name;
  const scores = sides.map((side) => `${side.name} ${side.total}`).join(', ');
  return `${name ? `${name} has won` : 'It is a draw'}: ${scores}.`;
}

export function standingInWords(state: Campaign): string {
  const { now, verdict } = state;
  const room = roomStandingOf(state);
  if (room) return `${state.setup.scenario.title}: ${room.inWords}.`;
  const when = `${counted(turnsPlayed(state), 'turn')} played, to ${timeOfDay(now)} on ${dateInWords(now)}.`;
  const sentence = when.charAt(0).toUpperCase() + when.slice(1);
  return verdict && isFinished(state) ? `${sentence} ${verdictInWords(verdict)}` : sentence;
}
