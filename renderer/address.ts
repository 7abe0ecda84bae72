export const TABS = ['chart', 'fleet', 'operations', 'signals', 'war', 'diary', 'tables'] as const;
export type Tab = (typeof TABS)[number];

/** W writes in the diary, so the war has V, for victory. */
export const TAB_KEYS: Record<Tab, string> = {
  chart: 'C',
  fleet: 'F',
  operations: 'O',
  signals: 'S',
  war: 'V',
  diary: 'D',
  tables: 'T',
};

export const START_ADDRESS = '#/';
export const REPORT_ADDRESS = '#/report';
export const BUILDER_ADDRESS = '#/builder';

/** The start screen, with one of the player's own scenarios chosen. */
export function startAddressOf(scenario: string): string {
  return `${START_ADDRESS}?${new URLSearchParams({ scenario }).toString()}`;
}

export function scenarioIn(hash: string): string | null {
  return new URLSearchParams(hash.split('?')[1]).get('scenario');
}

export interface BackupsAddress {
  /** The campaign whose backups are shown. */
  id: string | null;
  /** The player has stepped in from that campaign, and Esc takes him back to it. */
  playing: boolean;
  /** The name of a backup that he tried to open as a campaign. */
  opened: string | null;
}

export function backupsAddressOf(id: string | null = null, { playing = false } = {}): string {
  return id === null ? '#/backups' : `#/backups/${id}${playing ? '?playing' : ''}`;
}

export function readBackupsAddress(hash: string): BackupsAddress | null {
  const [path = '', query] = hash.split('?');
  const [, screen, id] = path.split('/');
  if (screen !== 'backups') return null;
  const given = new URLSearchParams(query);
  return { id: id ?? null, playing: given.has('playing'), opened: given.get('opened') };
}

export const BENCHES = ['fleets', 'scenarios', 'seas', 'shipyard', 'ships'] as const;
export type Bench = (typeof BENCHES)[number];

/** A bench of the workshop, and the name of whatever lies open on it. */
export interface WorkshopAddress {
  bench: Bench;
  open: string | null;
  /** The screen that the player stepped in from, and means to go back to. */
  back: string | null;
}

export function workshopAddressOf(
  bench: Bench,
  open: string | null = null,
  back: string | null = null,
): string {
  const query = new URLSearchParams({
    ...(open !== null && { open }),
    ...(back !== null && { back }),
  });
  return `#/workshop/${bench}${query.size > 0 ? '?' : ''}${query.toString()}`;
}

export function shipyardAddressOf(back: string, open: string | null = null): string {
  return workshopAddressOf('shipyard', open, back);
}

export function readWorkshopAddress(hash: string): WorkshopAddress | null {
  const [path = '', query] = hash.split('?');
  const bench = BENCHES.find((known) => path === workshopAddressOf(known));
  if (!bench) return null;
  const given = new URLSearchParams(query);
  const back = given.get('back');
  return { bench, open: given.get('open'), back: back?.startsWith(START_ADDRESS) ? back : null };
}

/** Of a campaign, or of a single battle, which is a file like any other. */
export interface Address {
  id: string;
  tab: Tab;
  /** The reveal lies over the tabs. With no subject, it is of the whole war. */
  reveal: { subject: string | null } | null;
  /** The chart of a past turn lies in place of the present one. */
  past?: true;
}

export function addressOf(id: string, tab: Tab = 'chart'): string {
  return tab === 'chart' ? `#/campaign/${id}` : `#/campaign/${id}/${tab}`;
}

/** The diary, with a new chapter open for a post from before the first turn. */
export function earlierAddressOf(id: string): string {
  return `${addressOf(id, 'diary')}?earlier`;
}

export function pastAddressOf(id: string): string {
  return `${addressOf(id)}/past`;
}

export function revealAddressOf(id: string, subject: string | null = null): string {
  const query = subject === null ? '' : `?${new URLSearchParams({ of: subject }).toString()}`;
  return `#/campaign/${id}/reveal${query}`;
}

/** Null for the screens that have no file. */
export function readAddress(hash: string): Address | null {
  const [path = '', query] = hash.split('?');
  const [, screen, id, page] = path.split('/');
  if (screen !== 'campaign' || !id) return null;
  return {
    id,
    tab: TABS.find((known) => known === page) ?? 'chart',
    reveal: page === 'reveal' ? { subject: new URLSearchParams(query).get('of') } : null,
    ...(page === 'past' && { past: true }),
  };
}
