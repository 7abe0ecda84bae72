/** How the enemy looks beside the force that has sighted him. */
export const MATCHES = ['weaker', 'even', 'stronger'] as const;
export type Match = (typeof MATCHES)[number];

export const SIGHTING_ORDERS = [
  'ask',
  'captain',
  'fight',
  'challenge',
  'shadow',
  'run',
  'hold on',
] as const;
export type SightingOrder = (typeof SIGHTING_ORDERS)[number];
