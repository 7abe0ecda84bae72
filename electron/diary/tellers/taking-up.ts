import { titleOf } from '../../engine/campaign/force.ts';
import type { TakenUp } from '../../engine/campaign/scenarios/taking-up.ts';
import { dayOf, type Minute } from '../../engine/clock.ts';
import { shipsByName } from '../names.ts';
import { counted, dateInWords, figure } from '../numbers.ts';
import { listOf, paragraphs, quoted, say, sentences, type Prose } from '../prose.ts';

function were(subjects: readonly string[]): string {
  return subjects.length === 1 ? 'was' : 'were';
}

/** The first entry of a war that was begun before this diary was. */
export function warTakenUp(takenUp: TakenUp, briefing: string, at: Minute): Prose {
  const { since, lost, enemyLost, damaged, atSea, score } = takenUp;
  const days = dayOf(at) - dayOf(since);
  const forces = atSea.map((name) => titleOf({ name, lone: false }));
  return paragraphs(
    sentences(
      days > 0
        ? say`Here we take up the record of a war that began on ${dateInWords(since)}, and had run for ${counted(days, 'day')}.`
        : say`Here we take up the record of a war already under way.`,
      lost.length > 0 && say`We had lost ${shipsByName(lost)}.`,
      enemyLost.length > 0 && say`The enemy had lost ${shipsByName(enemyLost)}.`,
      damaged.length > 0 && say`${shipsByName(damaged)} ${were(damaged)} still in need of repair.`,
      atSea.length > 0 && say`${listOf(forces)} ${were(atSea)} at sea.`,
      score && say`The score stood at ${figure(score.own)} to the enemy’s ${figure(score.enemy)}.`,
    ),
    briefing !== '' && say`Our instructions ran: ${quoted(briefing)}`,
  );
}
