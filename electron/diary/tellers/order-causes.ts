import type { Reason } from '../../engine/campaign/events.ts';
import { wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import type { Report } from '../../engine/campaign/state.ts';
import { sum } from '../../engine/plane.ts';
import { portInWords } from '../names.ts';
import { counted } from '../numbers.ts';
import { shipsInWords } from '../phrases.ts';
import { say, ship, type Words } from '../prose.ts';
import { oneOf, type Occasion } from '../telling.ts';

const MOST_KINDS_NAMED = 2;

/** The report itself has given the particulars, and each order that follows need not. */
function shipsInBrief({ ships }: Report): string {
  const kinds = (ships ?? []).filter(({ count }) => count > 0);
  if (kinds.length <= MOST_KINDS_NAMED) return shipsInWords(kinds);
  const others = sum(kinds.slice(1).map(({ count, sail }) => sail ?? count));
  return `${shipsInWords(kinds.slice(0, 1))} and ${counted(others, 'other ship')}`;
}

/** "two armoured cruisers reported in E5". */
export function reportInBrief(report: Report): string {
  return `${shipsInBrief(report)} reported in ${report.square}`;
}

function newsOf(report: Report, occasion: Occasion): string {
  const ships = shipsInBrief(report);
  if (report.source === 'agent') return `on an agent’s word of ${ships}`;
  return oneOf(occasion, 'news', [
    `on a report of ${ships} in ${report.square}`,
    `with ${reportInBrief(report)}`,
    `in answer to news of ${ships} in ${report.square}`,
  ]);
}

/** Why the program gave an order, as words to open its sentence. Some reasons are not worth a clause. */
export function causeOf(reason: Reason | null, occasion: Occasion): Words {
  switch (reason?.kind) {
    case 'sallying':
    case 'harassing':
    case 'forestalling':
    case 'closing the gate':
      return newsOf(reason.report, occasion);
    case 'outmatched':
      return `being no match for ${reportInBrief(reason.report)}`;
    case 'cornered':
      return `with the way out barred by ${reportInBrief(reason.report)}`;
    case 'out of reach':
      return `without the ${reason.lacking === 'coal' ? wordsOf(occasion).fuel : reason.lacking} to reach the ocean`;
    case 'concentrating':
      return causeOf(reason.cause, occasion);
    case 'directive':
      return oneOf(occasion, 'directive', [
        'to meet the government’s wishes',
        'at the government’s request',
        null,
      ]);
    case 'ultimatum':
      return `with ${reason.country} demanding satisfaction`;
    case 'mines':
      return `mines having been found near ${portInWords(reason.port)}`;
    case 'damaged':
      return say`on account of the damage to ${ship(reason.ship)}`;
    case 'second attempt':
      return `with the work at ${portInWords(reason.port)} unfinished`;
    case 'relieved':
      return oneOf(occasion, 'relieved', ['at the end of a spell of duty', null]);
    case 'objective closed':
      return oneOf(occasion, 'closed', ['being no longer needed there', null]);
    case 'driven off':
      return 'having been driven off the route';
    default:
      return null;
  }
}
