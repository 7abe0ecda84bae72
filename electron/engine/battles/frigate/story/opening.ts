/** How the two sides lay when the battle began. */
import type { Opening } from '../../sailing/deeds.ts';
import { lieOf } from '../../sailing/opening.ts';
import type { Notebook } from './notebook.ts';

function officersOf(book: Notebook): Opening['officers'] {
  const { captains = [], commander } = book.head.under?.frigate?.rivals ?? {};
  return [
    ...captains.map(({ ship, surname }) => ({ of: book.actor(ship), name: `Captain ${surname}` })),
    ...(commander ? [{ of: book.actor(commander.ship), name: `Commodore ${commander.name}` }] : []),
  ];
}

export function openingOf(book: Notebook): Opening {
  const isUnbuoyed = (side: number): boolean =>
    book.head.under?.frigate?.terms.inshore?.sides?.[side]?.unbuoyed === true;
  return {
    ...lieOf(book, (place) => book.stateOf(place)?.anchored === true),
    unbuoyed: [0, 1].filter(isUnbuoyed).map((side) => book.sideId(side)),
    officers: officersOf(book),
  };
}
