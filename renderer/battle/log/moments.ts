import type { Ending, Incident, Replay, ReplayTurn, Span } from '../../../electron/api/types.ts';
import type { TableRules } from '../rules.ts';

export interface Moment {
  turn: number;
  prose: Span[];
}

export const ENDINGS: Record<Ending, string> = {
  destroyed: 'The action is over: one side has nothing left to fight with.',
  silenced: 'The bombardment has done its work.',
  escaped: 'The pursuit is left behind.',
  darkness: 'Failing light ends the action.',
  'broken off': 'The action is broken off.',
  time: 'The last turn has been played.',
};

/** The incidents that turn a battle. The rest are told only in their own turns. */
const TURNING = new Set<Incident['kind']>([
  'nightfall',
  'turned-away',
  'hauled-out',
  'shell-spent',
  'sunk',
  'struck',
  'torpedoed',
  'grounded',
  'refloated',
  'taken-in-tow',
  'mined',
  'mine-spotted',
  'knocked-out',
]);

export function endingInWords(replay: Replay, rules: TableRules): string {
  return replay.ending ? (rules.ending?.(replay) ?? ENDINGS[replay.ending]) : '';
}

export function isTurning({ kind }: Incident): boolean {
  return TURNING.has(kind);
}

export function incidentsIn({ incidents }: ReplayTurn, { retold }: TableRules): Incident[] {
  return incidents.filter(({ kind }) => !retold?.includes(kind));
}

/** The battle in a dozen lines, in order of time, with the lines that its own rules add. */
export function momentsOf(replay: Replay, rules: TableRules): Moment[] {
  const { sides, turns, ending } = replay;
  const surprises = sides
    .filter(({ surprised }) => surprised)
    .map(({ name }) => ({ turn: 0, prose: [{ text: `${name}: taken by surprise.` }] }));
  const incidents = turns.flatMap((each, turn) =>
    incidentsIn(each, rules)
      .filter(isTurning)
      .map((incident) => ({ turn, prose: rules.tell(replay, incident) })),
  );
  const end = ending
    ? [{ turn: turns.length - 1, prose: [{ text: endingInWords(replay, rules) }] }]
    : [];
  return [...surprises, ...rules.moments(replay), ...incidents, ...end].sort(
    (a, b) => a.turn - b.turn,
  );
}
