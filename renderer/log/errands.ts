import type { Desk, Directive, StopView } from '../../electron/api/types.ts';
import { shipsInWords } from '../chart/forces/wording.ts';
import { isIdle } from '../operations/duties.ts';
import { isInHand } from '../operations/wording.ts';
import { boundFor, candidatesFor, commandFor } from '../war/sending.ts';
import { termsOf } from '../war/wording.ts';
import { particulars, when } from '../words.ts';
import type { Reckoned, Remedy } from './stops.ts';

const OF_OBJECTIVES: readonly StopView['kind'][] = ['objective-set', 'objective-looming'];
const MOST_OFFERED = 2;

function lineOf({ view }: Desk, directive: Directive): string {
  const sent = boundFor(view, directive).map(({ name }) => name);
  return particulars(
    directive.title,
    directive.points > 0 && `+${directive.points}`,
    termsOf(directive),
    `by ${when(directive.due, view.now)}`,
    sent.length > 0 && `sent: ${sent.join(', ')}`,
  );
}

function offersFor(desk: Desk, directive: Directive): Remedy[] {
  if (boundFor(desk.view, directive).length > 0) return [];
  return candidatesFor(desk.view, directive)
    .filter((force) => isIdle(force) && isInHand(desk, force))
    .slice(0, MOST_OFFERED)
    .map((force) => ({
      label: `Send ${force.name}`,
      aside: particulars(
        shipsInWords(force),
        desk.view.war.directives.length > 1 && directive.title,
      ),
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
