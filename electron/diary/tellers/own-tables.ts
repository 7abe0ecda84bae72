import type { Fact, FactOf } from '../../engine/campaign/events.ts';
import type { Drawn } from '../../engine/campaign/own-tables/facts.ts';
import { forceInWords } from '../names.ts';
import { capital, say, sentences, type Words } from '../prose.ts';
import { squareInWords } from '../setting.ts';
import { inRotation, isSoleSubject, type Occasion, type Teller } from '../telling.ts';

type Rolled = FactOf<'own-table-rolled'>;

/** The player's words may be a phrase or whole sentences. Either way they end as a sentence does. */
function closed(text: string | null): string {
  const line = (text ?? '').replace(/\s+/g, ' ').trim();
  if (/^\p{Pd}*$/u.test(line)) return 'Nothing.';
  return capital(/[.!?…]["”’')]*$/.test(line) ? line : `${line.replace(/[,;:]$/, '')}.`);
}

function underTitle({ title, text }: Drawn, aside = ''): string {
  const heading = `${title.replace(/[.:]$/, '')}${aside}`;
  return `${heading}${/[?!]$/.test(heading) ? '' : ':'} ${closed(text)}`;
}

/** A row with no words of its own only sends on to another table. */
function worthTelling(drawn: readonly Drawn[]): Drawn[] {
  return drawn.filter(({ text }, place) => text !== '' || place === drawn.length - 1);
}

/** The paragraph has already said who was where, or that the action was over. */
function isSameOccasion(fact: Rolled, occasion: Occasion): boolean {
  const { paragraph } = occasion;
  if (fact.on === 'square') {
    const isHere = (told: Fact): boolean =>
      'scene' in told && told.scene?.square === fact.scene.square;
    return isSoleSubject(occasion, fact.force) && paragraph.some(isHere);
  }
  const last = paragraph.at(-1);
  return last?.kind === fact.kind && last.on === fact.on && fact.on !== 'hand';
}

function openingOf(fact: Rolled, occasion: Occasion): Words {
  if (fact.on !== 'square') return null;
  const ours = forceInWords(fact.force, occasion);
  const square = squareInWords(fact.scene.square, fact.scene.whereabouts);
  return inRotation(occasion, fact.kind, [
    say`${ours} entered ${square}.`,
    say`${ours} passed into ${square}.`,
    say`${ours} stood on into ${square}.`,
  ]);
}

function asideOf(fact: Rolled): string {
  if (fact.on === 'battle') return ', after the action';
  return fact.on === 'hand' && fact.about ? `, for ${fact.about.replace(/^for |[.:]$/gi, '')}` : '';
}

export const ownTableRolled: Teller<'own-table-rolled'> = (fact, occasion) => {
  const follows = !fact.idle && isSameOccasion(fact, occasion);
  const results = worthTelling(fact.drawn).map((drawn, place) =>
    underTitle(drawn, place === 0 && !follows ? asideOf(fact) : ''),
  );
  const prose = sentences(!follows && openingOf(fact, occasion), ...results);
  if (!fact.idle) return { prose, follows };
  const force = fact.on === 'square' ? fact.force.name : null;
  const square = 'scene' in fact ? fact.scene.square : null;
  return { prose, quiet: true, gist: { force, square, weather: null } };
};
