import type { Desk, Directive, StopView } from '../../electron/api/types.ts';
import { musterOf } from '../chart/forces/wording.ts';
import { isIdle } from '../operations/duties.ts';
import { isInHand } from '../operations/wording.ts';
import { boundFor, candidatesFor, commandFor } from '../war/sending.ts';
import { STAGES, termsOf, THREATS } from '../war/wording.ts';
import { capital, counted, minus, particulars, shortDay, when } from '../words.ts';
import type { Reckoned, Remedy } from './stops.ts';

const OF_OBJECTIVES: readonly StopView['kind'][] = ['objective-set', 'objective-looming'];
const MOST_OFFERED = 2;

/** Why the card has no force to offer. */
function hindranceTo(desk: Desk, directive: Directive): string | null {
  if (directive.kind === 'see through' || offersFor(desk, directive).length > 0) return null;
  const fit = candidatesFor(desk.view, directive);
  return fit.length > 0
    ? 'every force that could do it is busy'
    : 'you have no force that could do it';
}

function lineOf(desk: Desk, directive: Directive): string {
  const { view } = desk;
  const sent = boundFor(view, directive).map(({ name }) => name);
  return particulars(
    directive.title,
    directive.points > 0 && `+${directive.points}`,
    termsOf(directive),
    `by ${when(directive.due, view.now)}`,
    sent.length > 0 ? `sent: ${sent.join(', ')}` : hindranceTo(desk, directive),
  );
}

function offersFor(desk: Desk, directive: Directive): Remedy[] {
  if (boundFor(desk.view, directive).length > 0) return [];
  return candidatesFor(desk.view, directive)
    .filter((force) => isIdle(force) && isInHand(desk, force))
    .slice(0, MOST_OFFERED)
    .map((force) => ({
      label: `Send ${force.name}`,
      aside: particulars(musterOf(force), desk.view.war.directives.length > 1 && directive.title),
      command: commandFor(directive, force),
    }));
}

/** WAR-3: every objective that is open, with the nearest idle forces that could meet it. */
export function errandsOf(desk: Desk, { kind }: StopView): Omit<Reckoned, 'title'> {
  const directives = OF_OBJECTIVES.includes(kind) ? desk.view.war.directives : [];
  return {
    detail: directives.map((directive) => lineOf(desk, directive)).join('\n') || null,
    remedies: directives.flatMap((directive) => offersFor(desk, directive)),
  };
}

/** WAR-4: each neutral that has a quarrel with us, and the indemnity if she would take one. */
export function quarrelsOf({ view }: Desk): Omit<Reckoned, 'title'> {
  const { neutrals, indemnity, score } = view.war;
  const lines = neutrals
    .filter(({ stage, enemyStage }) => stage !== 'calm' || enemyStage === 'war')
    .map(({ country, opinion, stage, enemyStage, next }) =>
      particulars(
        capital(country),
        enemyStage === 'war' ? 'our ally' : STAGES[stage].toLowerCase(),
        next && `opinion ${minus(opinion)}`,
        next &&
          `will ${THREATS[next.stage]} ${next.by === null ? `at ${minus(next.opinion)}` : `on ${shortDay(next.by)}, unless it is above ${minus(next.opinion)}`}`,
      ),
    );
  const aside = particulars(
    `Opinion +${indemnity.opinion}`,
    score !== null && `costs ${counted(indemnity.points, 'point')}`,
  );
  return {
    detail: lines.join('\n') || null,
    remedies: neutrals
      .filter(({ mayMakeAmends }) => mayMakeAmends)
      .map(({ id, country }) => ({
        label: `Make amends to ${country}`,
        aside,
        command: { kind: 'make amends', country: id },
      })),
  };
}
