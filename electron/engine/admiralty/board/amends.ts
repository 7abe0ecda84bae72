import type { Board } from './board.ts';

/** WAR-4: a neutral's ultimatum is answered with an indemnity, if that would be enough to lift it. */
export function answerUltimatums(board: Board): void {
  const { indemnity } = board.world.house.war.neutrals;
  for (const { id, country, opinion, next, mayMakeAmends } of board.view.war.neutrals) {
    if (!mayMakeAmends || !next?.by || opinion + indemnity.opinion <= next.opinion) continue;
    // Closed ports are nothing to a navy that never uses them.
    if (next.stage === 'ports closed') continue;
    board.decisions.push({
      command: { kind: 'make amends', country: id },
      reason: { kind: 'ultimatum', country, due: next.by },
    });
  }
}
