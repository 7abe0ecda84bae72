/** The words for each thing that happens besides movement and fire. */
import type { Replay, SkirmishEvent, Span } from '../../../../electron/api/types.ts';
import { capital } from '../../../words.ts';
import { sayingOf } from '../../log/incidents.ts';
import type { Told } from '../../log/lines.ts';
import { counted } from '../../wording.ts';
import { headOf } from '../record.ts';
import { listed, PARTS, QUARTERS } from '../wording.ts';

type Say = ReturnType<typeof sayingOf>;
type Tellers = {
  [Kind in SkirmishEvent['kind']]: (
    event: SkirmishEvent & { kind: Kind },
    say: Say,
    replay: Replay,
  ) => Told;
};

const MOST_NAMED = 3;

const turning = (prose: Span[]): Told => ({ prose, weight: 'turning' });
const passing = (prose: Span[]): Told => ({ prose, weight: 'passing' });
const idle = (prose: Span[]): Told => ({ prose, weight: 'idle' });

/** By name while they are few, and always the captain: "Captain Cathcart and 4 others". */
export function menInWords(replay: Replay, figures: readonly number[]): string {
  const men = figures.flatMap((figure) => headOf(replay).figures[figure] ?? []);
  if (men.length <= MOST_NAMED) return listed(men.map(({ name }) => name));
  const [first] = [...men.filter(({ role }) => role === 'captain' || role === 'mate'), ...men];
  return `${first?.name ?? ''} and ${men.length - 1} others`;
}

const TELLERS: Tellers = {
  wind: ({ change }, say) =>
    change === 'returns' ? turning(say`A breeze springs up.`) : idle(say`The calm holds.`),
  anchored: ({ ship }, say) => passing(say`${ship} lets go her anchor.`),
  weighed: ({ ship }, say) => passing(say`${ship} has her anchor up.`),
  'cut-cable': ({ ship }, say) => turning(say`${ship} cuts her cable.`),
  swung: ({ ship }, say, replay) => ({
    ...passing(say`${ship} comes round 45° on her anchor.`),
    grounds: { rule: 'SKM-3', text: `It takes ${counted(headOf(replay).swingTurns, 'turn')}.` },
  }),
  'kept-afloat': ({ ship }, say) => passing(say`${ship} scrapes over the shoal.`),
  grounded: ({ ship, on }, say) => turning(say`${ship} runs aground: ${on}.`),
  refloated: ({ ship }, say) => turning(say`${ship} is got off.`),
  'still-aground': ({ ship }, say) => idle(say`${ship} is still hard aground.`),
  'stood-firm': ({ ship }, say) => passing(say`${ship} keeps her colours flying.`),
  yielded: ({ ship }, say) => passing(say`The people of ${ship} call for quarter.`),
  retaken: ({ ship }, say) => turning(say`${ship} is retaken.`),
  'brought-out': ({ ship }, say) => turning(say`${ship} is brought out, a prize.`),
  launched: ({ ship }, say) => passing(say`${ship} is manned, and shoves off.`),
  'hoisted-in': ({ ship }, say) => passing(say`${ship} is hoisted in.`),
  collided: ({ ship, other }, say, { ships }) =>
    (ships[ship]?.side === ships[other]?.side ? idle : passing)(say`${ship} runs aboard ${other}.`),
  grappled: ({ ship, other }, say) => turning(say`${ship} grapples ${other}.`),
  'grapples-missed': ({ ship, other }, say) =>
    passing(say`${ship} throws her grapnels at ${other}, but none holds.`),
  'cut-free': ({ ship, other }, say) => turning(say`${ship} cuts herself free of ${other}.`),
  'still-fast': ({ ship, other }, say) =>
    passing(say`${ship} hacks at the grapnels, but is still fast to ${other}.`),
  boarded: ({ ship, other, figures }, say, replay) =>
    turning(
      say`${menInWords(replay, figures)} ${figures.length > 1 ? 'board' : 'boards'} ${other} from ${ship}.`,
    ),
  melee: ({ ship, duels }, say) => {
    const hurt = (who: 'boarder' | 'defender'): number =>
      duels.filter((duel) => duel.wound?.figure === duel[who]).length;
    const [boarders, defenders] = [hurt('boarder'), hurt('defender')];
    return passing(
      boarders + defenders === 0
        ? say`Cutlasses cross on the deck of ${ship}, and nobody gives ground.`
        : say`Hand to hand in ${ship}: the boarders win ${counted(defenders, 'bout')} and lose ${boarders > 0 ? String(boarders) : 'none'}.`,
    );
  },
  repulsed: ({ ship }, say) => turning(say`The boarders are driven off ${ship}.`),
  'fought-on': ({ ship }, say) => passing(say`The boarders keep their footing in ${ship}.`),
  holed: ({ ship, section, turns }, say) =>
    turning(
      say`${ship} has her ${PARTS[section]} stove in. She will sink in ${counted(turns, 'turn')}.`,
    ),
  'rigging-lost': ({ ship, quarters }, say) => ({
    ...(quarters < QUARTERS.length - 1
      ? passing(say`${ship} has lost ${QUARTERS[quarters] ?? ''} of her rigging.`)
      : turning(say`${ship} is dismasted.`)),
    grounds: { rule: 'SKM-6', text: `It takes ${25 * quarters}% off her basic move.` },
  }),
  abandoned: ({ ship, boats, wreckage, swimming }, say) => {
    const lots = [
      [boats, 'takes to the boats', 'take to the boats'],
      [wreckage, 'clings to wreckage', 'cling to wreckage'],
      [swimming, 'swims', 'swim'],
    ] as const;
    const told = lots.flatMap(([men, one, many]) =>
      men.length > 0 ? counted(men.length, one, many) : [],
    );
    return passing(
      told.length > 0
        ? say`Of ${ship}’s people, ${listed(told)}.`
        : say`Nobody gets away from ${ship}.`,
    );
  },
  silenced: ({ ship }, say) => turning(say`${ship} is silenced.`),
  'boat-sunk': ({ ship }, say) => turning(say`${ship} is shot to pieces, and sinks.`),
  'picked-up': ({ ship, figures }, say, replay) =>
    passing(say`${ship} picks up ${menInWords(replay, figures)}.`),
  swam: ({ drowned }, say, replay) =>
    drowned.length > 0
      ? passing(
          say`${capital(menInWords(replay, drowned))} ${drowned.length > 1 ? 'drown' : 'drowns'}.`,
        )
      : idle(say`The swimmers keep their heads up.`),
  lost: ({ ship, how, by }, say) => {
    if (how === 'sunk') return turning(say`${ship} goes down.`);
    if (how === 'struck') return turning(say`${ship} strikes her colours.`);
    return turning(by === null ? say`${ship} is taken.` : say`${ship} is taken by ${by}.`);
  },
};

export function tellEvent(event: SkirmishEvent, replay: Replay): Told {
  const teller = TELLERS[event.kind] as (one: SkirmishEvent, say: Say, replay: Replay) => Told;
  return teller(event, sayingOf(replay), replay);
}
