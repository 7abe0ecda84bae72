import type { Entry } from '../engine/campaign/entry.ts';
import type { Fact, Named } from '../engine/campaign/events.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';
import { plainText } from './prose.ts';
import { topicOf, type Topic } from './topics.ts';

/** What an entry can be found by. Forces are the side's own, and go by name. */
export interface Subject {
  topic: Topic;
  ships: string[];
  forces: string[];
  squares: string[];
}

const SQUARE = /\bA?[A-Z]\d\d?\b/g;

function distinct(names: readonly (string | null | undefined)[]): string[] {
  return [...new Set(names)].filter((name): name is string => Boolean(name));
}

function othersIn(fact: Fact, side: string | null): readonly (Named | null)[] {
  switch (fact.kind) {
    case 'battle-fought':
      return fact.account.sides.flatMap((party) => (party.side === side ? party.forces : []));
    case 'detached':
    case 'transferred':
      return [fact.from];
    case 'merged':
      return [fact.into];
    case 'escort-called':
      return [fact.convoy];
    case 'convoy-weighed':
    case 'left-port':
      return fact.escorts;
    case 'rendezvous-kept':
      return [fact.other];
    case 'port-attacked':
      return fact.defenders;
    case 'help-sent':
      return [fact.to];
    case 'taken-in-tow':
      return [fact.by];
    case 'objective-met':
      return fact.by;
    case 'convoy-sailed':
      return [fact.escort];
    case 'lull-reported':
      return fact.idle;
    case 'mission-drawn':
    case 'news-weighed':
      return fact.forces;
    default:
      return [];
  }
}

function squareIn(fact: Fact): string | undefined {
  if (fact.kind === 'watch-ended') return undefined;
  if (fact.kind === 'battle-fought') return fact.account.scene.square;
  if (fact.kind === 'report-received') return fact.report.square;
  if (fact.kind === 'ordered') return fact.squares.at(-1);
  if ('directive' in fact) return fact.directive.square;
  if ('scene' in fact) return fact.scene.square;
  return 'square' in fact ? fact.square : undefined;
}

/** What an entry must store, beyond its gist, to be found by force and square. */
export function aboutOf(
  fact: Fact,
  side: string | null,
  gist: Entry['gist'],
): Pick<Entry, 'about'> {
  const named = ['force' in fact ? fact.force : null, ...othersIn(fact, side)];
  const forces = distinct(named.map((force) => force?.name)).filter((name) => name !== gist?.force);
  const squares = distinct([squareIn(fact)]).filter((square) => square !== gist?.square);
  if (forces.length === 0 && squares.length === 0) return {};
  return {
    about: { ...(forces.length > 0 && { forces }), ...(squares.length > 0 && { squares }) },
  };
}

/** An entry that stores no forces is searched for the names of those that its side began with. */
export function subjectOf(entry: Entry, scenario: Scenario): Subject {
  const { kind, side, prose, gist, about } = entry;
  const text = plainText(prose);
  const listed = scenario.sides.find(({ id }) => id === side)?.forces ?? [];
  const forces =
    about?.forces ?? listed.map(({ name }) => name).filter((name) => isNamedIn(text, name));
  const plain = plainText(prose.filter(({ ship }) => !ship));
  return {
    topic: topicOf(kind),
    ships: distinct(prose.map(({ text, ship }) => (ship ? text : null))),
    forces: distinct([gist?.force, ...forces]),
    squares: distinct([gist?.square, ...(about?.squares ?? []), ...(plain.match(SQUARE) ?? [])]),
  };
}

/** "I Squadron" is not named by "II Squadron". */
function isNamedIn(text: string, name: string): boolean {
  return text
    .split(name)
    .slice(0, -1)
    .some((before) => !/[\p{L}\d]$/u.test(before));
}
