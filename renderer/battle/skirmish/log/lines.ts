/** A turn's events and casualties as lines of the log. */
import type { Replay, ReplayTurn, Roll, SkirmishEvent } from '../../../../electron/api/types.ts';
import { sayingOf } from '../../log/incidents.ts';
import type { Line } from '../../log/lines.ts';
import type { Moment } from '../../log/moments.ts';
import { headOf, hitsIn, turnOf } from '../record.ts';
import { exchangesOf, rollsOf as diceOfShot, woundsOf } from './fire.ts';
import { menInWords, tellEvent } from './telling.ts';

const HURTS = { killed: 'killed', down: 'struck down', wounded: 'wounded' } as const;
/** These follow from the casualties, and so are told after them. */
const SEQUELS: SkirmishEvent['kind'][] = ['stood-firm', 'yielded', 'repulsed', 'fought-on', 'lost'];
const GRAVE = ['killed', 'down'] as const;

function rollsOf(event: SkirmishEvent): Roll[] {
  const duels = event.kind === 'melee' ? event.duels : [];
  return [
    ...duels.flatMap(({ roll, wound }) => [roll, ...(wound?.rolls ?? [])]),
    ...(event.rolls ?? []),
  ];
}

/** One line for each ship whose people were hurt, and one of his own for a captain who falls. */
function casualtiesOf(replay: Replay, turn: ReplayTurn): Line[] {
  const { shots, smallArms, events } = turnOf(turn);
  const { figures } = headOf(replay);
  const say = sayingOf(replay);
  const duels = events.flatMap((event) => (event.kind === 'melee' ? event.duels : []));
  const wounds = [
    ...[...shots, ...smallArms].flatMap(woundsOf),
    ...duels.flatMap(({ wound }) => wound ?? []),
  ].filter(({ health }) => health !== null);
  const worstOf = (man: number): keyof typeof HURTS =>
    GRAVE.find((grave) =>
      wounds.some(({ figure, health }) => figure === man && health === grave),
    ) ?? 'wounded';
  const diceOf = (men: number[]): Roll[] =>
    wounds.filter(({ figure }) => men.includes(figure)).flatMap(({ rolls }) => rolls);
  const hurt = [...new Set(wounds.map(({ figure }) => figure))];
  const captains = hurt.filter(
    (man) => figures[man]?.role === 'captain' && worstOf(man) !== 'wounded',
  );
  const others = hurt.filter((man) => !captains.includes(man));
  return [
    ...captains.map((man): Line => ({
      prose: say`${menInWords(replay, [man])}, captain of ${figures[man]?.home ?? ''}, is ${HURTS[worstOf(man)]}.`,
      weight: 'turning',
      early: false,
      rolls: diceOf([man]),
    })),
    ...[...new Set(others.map((man) => figures[man]?.home ?? -1))].map((home): Line => {
      const hers = others.filter((man) => figures[man]?.home === home);
      const told = Object.entries(HURTS).flatMap(([health, words]) => {
        const men = hers.filter((man) => worstOf(man) === health);
        return men.length > 0
          ? `${menInWords(replay, men)} ${men.length > 1 ? 'are' : 'is'} ${words}`
          : [];
      });
      return {
        prose: say`Of ${home}’s people, ${told.join('; ')}.`,
        weight: 'passing',
        early: false,
        rolls: diceOf(hers),
      };
    }),
  ];
}

/** Small arms that hit nobody are folded away. */
function missesOf(replay: Replay, turn: ReplayTurn): Line[] {
  return exchangesOf(turnOf(turn).smallArms, 0)
    .filter(({ shots }) => hitsIn(shots) === 0)
    .map(({ target, shots }) => ({
      prose: sayingOf(replay)`Small arms are fired at ${target}, and hit nobody.`,
      weight: 'idle',
      early: false,
      rolls: shots.flatMap(diceOfShot),
    }));
}

/** The replay lists its boats. */
export function linesOf(replay: Replay, turn: ReplayTurn): Line[] {
  const { events } = turnOf(turn);
  const told = (some: SkirmishEvent[]): Line[] =>
    some.map((event) => ({
      ...tellEvent(event, replay),
      early: event.phase === 'move',
      rolls: rollsOf(event),
    }));
  const isLast = ({ phase, kind }: SkirmishEvent): boolean =>
    phase === 'end' || SEQUELS.includes(kind);
  return [
    ...told(events.filter((event) => !isLast(event))),
    ...casualtiesOf(replay, turn),
    ...missesOf(replay, turn),
    ...told(events.filter(isLast)),
  ];
}

export function momentsOf(replay: Replay): Moment[] {
  const opened = replay.turns.findIndex((turn) => turnOf(turn).shots.length > 0);
  return replay.turns.flatMap((each, turn) => {
    const [first] = turn === opened ? turnOf(each).shots : [];
    const opening = first ? [sayingOf(replay)`${first.ship} opens fire on ${first.target}.`] : [];
    const turning = linesOf(replay, each).filter(({ weight }) => weight === 'turning');
    return [...opening, ...turning.map(({ prose }) => prose)].map((prose) => ({ turn, prose }));
  });
}

/** A cutting-out that succeeds ends with the prize. */
export function endingOf(replay: Replay): string | undefined {
  const isOut = replay.turns.some((turn) =>
    turnOf(turn).events.some(({ kind }) => kind === 'brought-out'),
  );
  return isOut ? 'The cutting-out has succeeded.' : undefined;
}
