/** One run of each job that can be shared among threads. Runs count from 0. */
import { figuresOf } from '../engine/admiralty/trials/figures.ts';
import type { Contact } from '../engine/battles/contact.ts';
import type { RulesId } from '../engine/battles/replay.ts';
import { outcomeOfRun } from '../engine/battles/tally.ts';
import { countSquares, type Sample } from '../engine/campaign/encounters/odds.ts';
import { simulate, type Trial } from '../engine/campaign/simulation.ts';
import type { Setup } from '../engine/campaign/state.ts';
import { keyedDice } from '../engine/dice/dice.ts';
import type { RoomBattle } from '../engine/room/room-battle.ts';
import { playedOut } from '../engine/room/room-campaign.ts';
import { seriesFiguresOf } from './series-figures.ts';

export const SQUARES_IN_A_RUN = 50_000;

type Seeded<Terms> = Terms & { seed: string };

export const PLAYS = {
  campaign: ({ setup, trial, seed }: Seeded<{ setup: Setup; trial: Trial }>, run: number) =>
    figuresOf(simulate(setup, `${seed}-${run + 1}`, { trackless: true, ...trial })),
  battle: ({ rules, contact, seed }: Seeded<{ rules: RulesId; contact: Contact }>, run: number) =>
    outcomeOfRun(rules, contact, seed, run),
  series: ({ battle, seed }: Seeded<{ battle: RoomBattle }>, run: number) =>
    seriesFiguresOf(playedOut(battle, `${seed}/${run}`)),
  squares: ({ seed, squares, ...sample }: Seeded<Sample & { squares: number }>, run: number) => {
    const from = run * SQUARES_IN_A_RUN;
    return countSquares(sample, keyedDice(seed), from, Math.min(squares, from + SQUARES_IN_A_RUN));
  },
};

export type Kind = keyof typeof PLAYS;
export type Job<Of extends Kind> = Parameters<(typeof PLAYS)[Of]>[0];
export type ResultOf<Of extends Kind> = ReturnType<(typeof PLAYS)[Of]>;
