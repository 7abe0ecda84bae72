/** The navies, by the IDs that classes use. */
export const NATIONS: Readonly<Record<string, { name: string; adjective: string }>> = {
  britain: { name: 'Britain', adjective: 'British' },
  germany: { name: 'Germany', adjective: 'German' },
  france: { name: 'France', adjective: 'French' },
  denmark: { name: 'Denmark', adjective: 'Danish' },
  norway: { name: 'Norway', adjective: 'Norwegian' },
  sweden: { name: 'Sweden', adjective: 'Swedish' },
  netherlands: { name: 'Netherlands', adjective: 'Dutch' },
  prussia: { name: 'Prussia', adjective: 'Prussian' },
  russia: { name: 'Russia', adjective: 'Russian' },
  japan: { name: 'Japan', adjective: 'Japanese' },
  china: { name: 'China', adjective: 'Chinese' },
  italy: { name: 'Italy', adjective: 'Italian' },
  spain: { name: 'Spain', adjective: 'Spanish' },
  turkey: { name: 'Turkey', adjective: 'Turkish' },
  greece: { name: 'Greece', adjective: 'Greek' },
  'austria-hungary': { name: 'Austria-Hungary', adjective: 'Austro-Hungarian' },
  'united states': { name: 'United States', adjective: 'American' },
};

/** What ships of these nations are called together, if they are all of one that is known. */
export function adjectiveOf(nations: readonly string[]): string | null {
  const [only, other] = new Set(nations);
  if (other !== undefined) return null;
  return Object.entries(NATIONS).find(([id]) => id === only)?.[1].adjective ?? null;
}
