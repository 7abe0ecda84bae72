/** The return of killed and wounded in a skirmish, and the dice that decided it. */
import type { Replay } from '../../../engine/battles/replay.ts';
import type { Fired, SkirmishEvent } from '../../../engine/battles/skirmish/parts.ts';
import { counted } from '../../numbers.ts';
import { capital } from '../../prose.ts';
import type { Party } from '../../tellers/battle-bill.ts';
import { handsOf, HURTS } from '../../tellers/sail/butchers-bill.ts';
import { thrownBy, throwsTableOf, type Throw } from '../sail/throws.ts';
import type { Table } from '../types.ts';

const MOST_FATEFUL = 10;
const FATEFUL: Partial<Record<SkirmishEvent['kind'], string>> = {
  holed: 'Sinking',
  lost: 'Struck',
  'stood-firm': 'Stood firm',
  grappled: 'Grappled',
  repulsed: 'Boarders beaten',
  grounded: 'Aground',
};

/** It has no rows for ships whose people are not known. */
export function butchersTableOf({ adjective, ships }: Party): Table {
  const rows = ships.flatMap((ship) =>
    Object.entries(HURTS).flatMap(([hurt, healths]) => {
      const names = handsOf({ ships: [ship] }, healths).map(({ name, role }) => `${name}, ${role}`);
      return names.length > 0 ? [[ship.name, capital(hurt), names.join('; ')]] : [];
    }),
  );
  const caption = `The ${adjective} butcher’s bill`;
  return { caption, header: ['Ship', 'Fate', 'Figures'], rows };
}

/** The first shot that hit, and each side's heaviest. */
function shotsIn({ turns, ships, under: head }: Replay): Throw[] {
  const all = turns.flatMap(({ under }, turn) =>
    (under?.skirmish?.shots ?? [])
      .filter(({ hit, ship }) => hit && ships[ship])
      .map((shot) => ({ turn, shot })),
  );
  const heaviest = [0, 1].map(
    (side) =>
      all
        .filter(({ shot }) => ships[shot.ship]?.side === side)
        .sort((a, b) => b.shot.points - a.shot.points)[0],
  );
  const pieces = [...ships, ...(head?.skirmish?.boats ?? [])];
  const inWords = ({ rake, target, rangeCm }: Fired): string =>
    `${rake ? 'Raking' : 'At'} ${pieces[target]?.name ?? ''}, ${rangeCm} cm`;
  return all
    .filter((each) => each === all[0] || heaviest.includes(each))
    .map(({ turn, shot }) => ({
      turn,
      ship: shot.ship,
      what: inWords(shot),
      result: `${shot.points} points`,
      rolls: [shot.roll],
    }));
}

function fatefulIn({ turns, ships }: Replay): Throw[] {
  return turns.flatMap(({ under }, turn) =>
    (under?.skirmish?.events ?? []).flatMap((event): Throw[] => {
      const [result, rolls = []] = [FATEFUL[event.kind], event.rolls];
      if (!result || !rolls[0] || !('ship' in event) || !ships[event.ship]) return [];
      const told = event.kind === 'holed' ? `Sinks in ${counted(event.turns, 'turn')}` : result;
      return [{ turn, ship: event.ship, what: rolls[0].title, result: told, rolls: [rolls[0]] }];
    }),
  );
}

export function tellingDiceOfSkirmish(replay: Replay, onlyOf: number | null): Table | null {
  const fateful = thrownBy(replay, fatefulIn(replay), onlyOf);
  const fired = replay.turns.flatMap(({ under }) => under?.skirmish?.shots ?? []).length;
  const throws = [...shotsIn(replay), ...fateful.slice(-MOST_FATEFUL)];
  return throwsTableOf(replay, throws, `the guns fired ${counted(fired, 'shot')} in all`);
}
