import type { Component } from 'svelte';
import type {
  BattleAccount,
  Incident,
  Panel,
  Replay,
  ReplayTurn,
  RulesId,
  Span,
  Unit,
} from '../../electron/api/types.ts';
import { brickRules } from './brick/brick.ts';
import { frigateRules } from './frigate/frigate.ts';
import type { Conduct } from './conduct.svelte.ts';
import type { NextMove } from './keys.ts';
import type { Moment } from './log/moments.ts';
import type { Camera, Scale } from './plan/camera.ts';
import type { Box, Plot } from './plan/plotting.ts';
import { skirmishRules } from './skirmish/skirmish.ts';
import type { Standing } from './standings.ts';
import { STEAM } from './steam/steam.ts';
import type { Career } from './timeline.ts';

/** The plan at one instant. */
export interface Picture {
  camera: Camera;
  plots: Plot[];
  /** The turn whose shooting and damage are shown. */
  turn: number;
  standings: Standing[];
  /** The ships' names and the like, which lesser lettering keeps clear of. */
  lettered: Box[];
}

/** How a ship that is still in the fight stands, in the order of battle. */
export interface Glance {
  soundPct: number;
  /** Her bar is cut into so many parts. */
  pips?: number;
  burning: boolean;
  flooding: boolean;
  troubled: boolean;
  words: string;
}

/** How a turn is named. */
export interface Timing {
  /** In a list, and at the head of the log: "14:21". */
  at(replay: Replay, turn: number): string;
  /** Beside that, at the head of the log: "Turn 7". */
  beside(replay: Replay, turn: number): string;
  /** How long the battle has gone on by then: "21 min". */
  length(replay: Replay, turn: number): string;
  /** The turn whose shooting and damage the plan shows, at a time between two. */
  shown(time: number): number;
}

/** The reason for something that needed no dice. */
export interface Grounds {
  text: string;
  rule: string;
}

export interface ReportSides {
  /** The viewer's is first. */
  sides: BattleAccount['sides'];
  ownSide: string;
  /** Whether a side's damage and casualties are. */
  isKnown: (side: string) => boolean;
  replay: Replay | null;
}

/** All that the battle table draws differently for one set of rules. */
export interface TableRules {
  scale: Scale;
  /** `Hull` draws batteries too, and marks the chosen one. Only a click on the model itself picks it. */
  models?: true;
  /** The replay with its boats listed after its ships, so that they are chosen and steered alike. */
  withBoats?: (replay: Replay) => Replay;
  /** In the rules' own unit. */
  distance(yd: number): string;
  timing: Timing;
  hazardReachesYd(replay: Replay): number[];
  hitsByTurn(replay: Replay, ownSide: number): { own: number; enemy: number }[];
  fired(turn: ReplayTurn): boolean;
  /** At the head of a turn's log, in place of the usual words. */
  weather?(turn: ReplayTurn): string;
  /** How the battle ended, where the usual words would not do. */
  ending?(replay: Replay): string | undefined;
  /** The shared incidents that `TurnFire` and `moments` tell in words of their own. */
  retold?: Incident['kind'][];
  tell(replay: Replay, incident: Incident): Span[];
  grounds(replay: Replay, incident: Incident): Grounds[];
  /** What belongs in the action in brief, besides its incidents. */
  moments(replay: Replay): Moment[];
  /** For rules in which a ship that has struck can sail again. */
  restate?(standing: Standing): Standing;
  glance(standing: Standing, career: Career): Glance;
  /** A ghost's outline, about her middle with her bow to the right, and what brings it to pixels. */
  outline(plot: Plot): { d: string; transform: string };
  /** Said of a unit that is left to its captain. */
  captainHasIt: string;
  /** Keys of its own, each with what it does. */
  keys: [keys: string, does: string][];
  /** Keys for a unit's controls, by how their IDs end. Of two, the first is for less and the second for more. */
  controlKeys?: Record<string, string[]>;
  /** How the IDs end of a unit's controls that go in *More orders*. With none, all but the first few do. */
  rarerControls?: string[];
  /** A control that the rules' own components offer, and the panel leaves out. */
  offersItself?(controlId: string): boolean;
  /** For a unit that can steer only multiples of some angle. */
  courseStepDeg?(unit: Unit): number | undefined;
  /** On the plan, under everything, in place of the usual coast. `Signs` then has its key. */
  Chart?: Component<{ picture: Picture }>;
  /** In place of the compass rose, about its middle. */
  Rose?: Component;
  /** On the course dial, whose radius is 46. */
  Dial?: Component;
  /** Beside the dial: what the orders will bring. */
  Prospect?: Component;
  /** A ship on the plan, about her middle, whether afloat or lost. */
  Hull: Component<{ plot: Plot; standing: Standing | undefined }>;
  /** On the plan, under the ships and over them. */
  Under: Component<{ picture: Picture }>;
  Over: Component<{ picture: Picture }>;
  /** Its entries in the key to the plan. */
  Signs: Component;
  /** Over the order of battle. */
  Score?: Component;
  /** The chosen ship's diagram and particulars. */
  ShipCard: Component<{ career: Career; standing: Standing }>;
  /** A wide strip under the ships and the plan. */
  Tray?: Component;
  /** Over the orders. While there is a `nextMove`, it takes the place of the prompt. */
  Cabin?: Component;
  /** What must be done before a turn can be played, if anything. */
  nextMove?(conduct: Conduct): NextMove | null;
  /** In place of the orders, while a turn is paused. */
  Pause?: Component<{ panel: Panel }>;
  /** The fire of the turn in view, in the log. */
  TurnFire: Component;
  /** In the report: the two sides at a glance, and then ship by ship. */
  Reckoning: Component<ReportSides>;
  Fates: Component<ReportSides>;
}

const RULES: Record<RulesId, (replay: Replay) => TableRules> = {
  steam: () => STEAM,
  brick: brickRules,
  frigate: frigateRules,
  skirmish: skirmishRules,
};

/** A battle that was never on the screen is reported like a steam battle. */
export function rulesOf(replay: Replay | null): TableRules {
  return replay ? RULES[replay.rules](replay) : STEAM;
}
