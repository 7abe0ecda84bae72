export const TABS = ['chart', 'fleet', 'operations', 'signals', 'war', 'diary', 'tables'] as const;
export type Tab = (typeof TABS)[number];

export const START_ADDRESS = '#/';
export const BUILDER_ADDRESS = '#/builder';

export function addressOf(id: string, tab: Tab = 'chart'): string {
  return tab === 'chart' ? `#/campaign/${id}` : `#/campaign/${id}/${tab}`;
}

/** Of a campaign, or of a single battle, which is a file like any other. Null for other screens. */
export function readAddress(hash: string): { id: string; tab: Tab } | null {
  const [, screen, id, tab] = hash.split('/');
  if (screen !== 'campaign' || !id) return null;
  return { id, tab: TABS.find((known) => known === tab) ?? 'chart' };
}
