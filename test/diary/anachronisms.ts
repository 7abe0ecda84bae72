/** Words that nobody at sea in 1808 had a use for. He did have a telegraph, of flags, and any ship on a cruise was a cruiser. */
const LATER_WORDS =
  `coal(s|ed|ing)? bunkers? colliers? steam\\w* smoke engines? boilers? funnels? stokers?
  wireless ciphers? operators? telegrams? telegraphed (protected|light|scout|auxiliary).cruisers? battleships? destroyers? torpedo\\w*
  mines mined minefields? minelay\\w+ minesweep\\w+ shell(s|ed|ing)? searchlights? armou?red \\d-inch
  tugs? trawlers? drifters? liners? raiders? canal atlantic 1905 entente`.split(/\s+/);

/** Coals were a cargo then, and the ships that carried them were colliers. */
const OF_THE_DAY = /\b(coals|collier brig)\b/gi;
const LATER = new RegExp(`(?<![\\p{L}-])(${LATER_WORDS.join('|')})(?!\\p{L})`, 'iu');

/** The lines of a text that have such a word. */
export function anachronismsIn(text: string): string[] {
  return [...new Set(text.split('\n').filter((line) => LATER.test(line.replace(OF_THE_DAY, ''))))];
}
