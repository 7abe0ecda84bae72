/** FOR-6: how the names begin that Dogger fills in. They only repeat the order, so the log leaves them out. */
const STOCK_NAME =
  /^((Sweep|Passage|Cruise) to|(Search|Escort|Bombardment) of|Chase into|Breakout by|Shadowing from|(Anchorage|Minelaying|Minesweeping|Rendezvous) (in|on|off|between|east|west)) |^Homeward passage$/;

export function isStock(name: string): boolean {
  return STOCK_NAME.test(name);
}
