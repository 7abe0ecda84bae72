import { addressOf } from '../address.ts';

/** Where the rule book lies open. `page` is a rule set, a rule, or a page of the player's own. */
export interface Place {
  page: string | null;
  /** The table to bring into view. */
  table: string | null;
}

export function placeAddressOf(id: string, page: string, table?: string): string {
  const query = new URLSearchParams({ page, ...(table !== undefined && { table }) });
  return `${addressOf(id, 'tables')}?${query.toString()}`;
}

export function readPlace(hash: string): Place {
  const query = new URLSearchParams(hash.split('?')[1]);
  return { page: query.get('page'), table: query.get('table') };
}
