/** FRG-1 to FRG-3: the words for each event. */
import type { FrigateEvent, Span } from '../../../../electron/api/types.ts';
import { quarterOf } from '../../sailing/wind/wind.ts';
import { counted } from '../../wording.ts';
import { turnOf } from '../record.ts';
import type { Told, Weight } from '../../log/lines.ts';
import type { Telling } from './lines.ts';

type Tellers = {
  [Kind in FrigateEvent['kind']]: (event: FrigateEvent & { kind: Kind }, telling: Telling) => Told;
};

function weighing(weight: Weight) {
  return (prose: Span[], rule?: string, text = ''): Told => ({
    prose,
    weight,
    ...(rule && { grounds: { rule, text } }),
  });
}

export const turning = weighing('turning');
export const passing = weighing('passing');
export const idle = weighing('idle');

function boxes(count: number): string {
  return counted(count, 'crew box', 'crew boxes');
}

const TELLERS: Tellers = {
  wind: ({ change }, { say, turn }) => {
    const quarter = quarterOf(turnOf(turn).nextWind.fromDeg);
    if (change === 'holds') return idle(say`The wind holds in the ${quarter}.`);
    if (change === 'still calm') return passing(say`There is still no wind.`);
    if (change === 'calm') return turning(say`It falls calm.`);
    if (change === 'returns') return turning(say`The wind returns, from the ${quarter}.`);
    return turning(say`The wind ${change} to the ${quarter}.`);
  },
  anchored: ({ ship }, { say }) =>
    passing(say`${ship} comes to an anchor.`, 'FRG-1', 'She lies there until she weighs.'),
  weighed: ({ ship }, { say }) =>
    passing(say`${ship} weighs anchor.`, 'FRG-1', 'From rest she has no inertia.'),
  tacked: ({ ship }, { say }) => passing(say`${ship} tacks.`),
  'missed-stays': ({ ship }, { say }) => passing(say`${ship} misses stays, and lies in irons.`),
  'kept-afloat': ({ ship }, { say }) => passing(say`${ship} finds water enough.`),
  grounded: ({ ship, on }, { say }) =>
    turning(
      say`${ship} runs aground on ${on}.`,
      'FRG-1',
      'Her way lay over it, so no die was needed.',
    ),
  refloated: ({ ship }, { say }) => turning(say`${ship} comes off, and is afloat again.`),
  'still-aground': ({ ship }, { say }) => passing(say`${ship} is still hard aground.`),
  'fire-out': ({ ship }, { say }) => passing(say`${ship} puts out a fire.`),
  'fire-burns': ({ ship }, { say }) => passing(say`The fire burns on in ${ship}.`),
  'fire-spreads': ({ ship }, { say }) => passing(say`The fire spreads in ${ship}.`),
  'leak-stopped': ({ ship }, { say }) => passing(say`${ship} stops a leak.`),
  'leak-gains': ({ ship }, { say }) => passing(say`The water gains in ${ship}.`),
  'rudder-mended': ({ ship }, { say }) => passing(say`${ship} rigs a jury rudder.`),
  'rudder-useless': ({ ship }, { say }) => idle(say`${ship} still cannot steer.`),
  'stood-firm': ({ ship }, { say }) => passing(say`${ship} passes a command check, and fights on.`),
  collided: ({ ship, other }, { say }) =>
    passing(say`${ship} runs aboard ${other}, and fends off.`),
  fouled: ({ ship, other }, { say }) => turning(say`${ship} runs foul of ${other}.`),
  grappled: ({ ship, other }, { say }) => turning(say`${ship} grapples ${other}.`),
  'grapples-missed': ({ ship, other }, { say }) => passing(say`${ship} fails to grapple ${other}.`),
  'cut-free': ({ ship, other }, { say }) => passing(say`${ship} cuts herself free of ${other}.`),
  'still-fast': ({ ship, other }, { say }) =>
    passing(say`${ship} and ${other} are still locked together.`),
  boarded: ({ ship, other, losses: [boarders, defenders] }, { say }) =>
    turning(
      say`${ship} boards ${other}. It costs the defenders ${boxes(defenders)}, and the boarders ${boarders > 0 ? String(boarders) : 'none'}.`,
    ),
  repulsed: ({ ship, other }, { say }) =>
    turning(
      say`${other} drives back the boarders from ${ship}.`,
      'FRG-3',
      'They had the worse of the fight.',
    ),
  'mast-fell': (event, { say, turn }) => {
    const first = turnOf(turn).events.find(
      (each) => each.kind === event.kind && each.ship === event.ship,
    );
    return passing(
      say`${event.ship} loses ${first === event ? 'a' : 'another'} mast.`,
      'FRG-2',
      'The last of its rigging boxes is gone.',
    );
  },
  dismasted: ({ ship }, { say }) =>
    turning(say`${ship} is dismasted.`, 'FRG-2', 'She has no mast left.'),
  crippled: ({ ship }, { say }) =>
    turning(
      say`${ship} is crippled.`,
      'FRG-2',
      'She has no hull box left, and further damage will sink her.',
    ),
  retaken: ({ ship }, { say }) =>
    turning(
      say`${ship} is retaken.`,
      'FRG-3',
      'The enemy has no ship or battery left to hold her.',
    ),
  silenced: ({ ship }, { say }) =>
    turning(say`Silenced: ${ship}.`, 'FRG-2', 'It has taken all the hits that it can.'),
  lost: ({ ship, how, by }, { say }) => {
    switch (how) {
      case 'struck':
        return turning(
          by === null
            ? say`${ship} strikes her colours.`
            : say`${ship} strikes her colours to ${by}.`,
          'FRG-3',
          'She can fight no longer.',
        );
      case 'taken':
        return turning(say`${ship} is carried by boarding.`, 'FRG-3', 'Her people are overcome.');
      case 'sunk':
        return turning(say`${ship} sinks.`, 'FRG-2', 'She was crippled, and took further damage.');
      case 'blew up':
        return turning(say`${ship} blows up.`, 'FRG-2', 'The fires have reached her magazine.');
      case 'burnt':
        return turning(say`${ship} is burnt.`, 'GPT-11', 'Her people keep her from the enemy.');
    }
  },
};

export function tellEvent(event: FrigateEvent, telling: Telling): Told {
  return (TELLERS[event.kind] as (one: FrigateEvent, telling: Telling) => Told)(event, telling);
}
