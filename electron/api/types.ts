import type { z } from 'zod';
import type { METHODS } from './methods.ts';

type Methods = typeof METHODS;
export type MethodName = keyof Methods;
export type Input<Name extends MethodName> = z.input<Methods[Name]['input']>;
export type Output<Name extends MethodName> = Awaited<ReturnType<Methods[Name]['call']>>;

export type { NotePassage, Paragraph, Passage, ShownRoll } from '../diary/passage.ts';
export type {
  AnsweredProposal,
  Award,
  Business,
  CaptainShown,
  CaptainsRequest,
  Company,
  Honour,
  Letter,
  Person,
  PostedLetter,
  Proposal,
  Reading,
  RequestKind,
  RivalryShown,
  RivalsTurn,
  Tone,
  Traits,
} from '../engine/battles/frigate/rivals/shapes.ts';
export type { Deck as BrickDeck, Markers } from '../engine/battles/brick/deck.ts';
export type {
  BrickHead,
  BrickHit,
  BrickTurn,
  Cause as BrickCause,
  DamageControlShown,
  DeckShown,
  Loss as BrickLoss,
  Outlook,
  Pickup,
  RaftShown,
  Score as BrickScore,
  ShipShown,
  Volley,
} from '../engine/battles/brick/parts.ts';
export type { Ending, Fate } from '../engine/battles/contact.ts';
export type {
  BoatShown,
  GroundingRisk,
  InshoreEvent,
  InshoreTurn,
  Programme,
} from '../engine/battles/frigate/inshore/parts.ts';
export type { SpotCm, Waters } from '../engine/battles/frigate/inshore/terms.ts';
export type {
  FrigateEvent,
  FrigateHead,
  FrigateTurn,
  Prospect,
  ShipShown as FrigateShip,
  Shot as FrigateShot,
  StateShown as FrigateState,
  Volley as FrigateVolley,
} from '../engine/battles/frigate/parts.ts';
export type { PointOfSail } from '../engine/battles/sailing/wind.ts';
export type {
  DeckSpot,
  FigureState,
  GunPlace,
  GunState,
  Pose as TablePose,
  Section,
  ShotKind,
} from '../engine/battles/skirmish/battle.ts';
export type {
  BoatShown as SkirmishBoat,
  FigureShown,
  Fired,
  GunProspect,
  Line as GunLine,
  Prospect as SkirmishProspect,
  ShipShown as SkirmishShip,
  Shot as SkirmishShot,
  SiteShown as SkirmishSite,
  SkirmishEvent,
  SkirmishHead,
  SkirmishTurn,
  SmallShot,
  StateShown as SkirmishState,
  Template,
  Track as SkirmishTrack,
  Wound,
} from '../engine/battles/skirmish/parts.ts';
export type { Rig } from '../engine/ships/sail.ts';
export type { HazardKind, Height } from '../engine/battles/ground.ts';
export type * from '../engine/battles/incidents.ts';
export type { BattleOrder, Control, ControlOption, Panel, Unit } from '../engine/battles/panel.ts';
export type * from '../engine/battles/replay.ts';
export type { SideTally, Tally } from '../engine/battles/tally.ts';
export type { Roll } from '../engine/dice/roll.ts';
export type { BattleSheet } from './battles.ts';
export type { Command, ForceCommand } from '../engine/campaign/commands.ts';
export type { Note, Span } from '../engine/campaign/entry.ts';
export type { BattleAccount, Scene } from '../engine/campaign/events.ts';
export type { Sailing } from '../engine/campaign/sailing-plan.ts';
export type { Going, Way } from '../engine/campaign/seams/propulsion.ts';
export type { WindChart, WindSheet } from './winds.ts';
export type { Reckoning, SquareAhead } from '../engine/campaign/reckoning.ts';
export type { Meeting } from '../engine/campaign/scenario.ts';
export type { Operation, Stance, StandingOrder, Verdict } from '../engine/campaign/state.ts';
export type { BattleView, ForceView, ShipView, SystemView, View } from '../engine/campaign/view.ts';
export type { RouteFix } from '../engine/campaign/voyage.ts';
export type { ChartDrawing } from '../engine/chart/drawing.ts';
export type { SeaFinding } from '../engine/chart/painted/faults.ts';
export type { Sea, SeaDocument, SeaLimits } from '../engine/chart/painted/sea.ts';
export type { SeaReport, TrialRoute } from './seas/methods.ts';
export type { Night } from '../engine/chart/night.ts';
export type { Minute } from '../engine/clock.ts';
export type { Point } from '../engine/plane.ts';
export type { Action } from '../engine/tables/house-tables.ts';
export type { OptionName } from '../engine/tables/options.ts';
export type { Decision } from './decision.ts';
export type { Desk } from './desk.ts';
export type { Plot, WordedReport } from './plot.ts';
export type { Rule, RuleSet } from './rules.ts';
export type { Listing } from './shelf.ts';
export type { PrintedTables } from './tables.ts';
export type * from './room.ts';
export type * from './tabletop.ts';
export type * from './backups/types.ts';
export type * from './diary/types.ts';
export type * from './dice/types.ts';
export type * from './fleet/types.ts';
export type * from './fleets/types.ts';
export type * from './mishaps/types.ts';
export type * from './news/types.ts';
export type * from './own-tables/types.ts';
export type * from './role/types.ts';
export type * from './scenarios/types.ts';
export type * from './rule-book/types.ts';
export type * from './share/types.ts';
export type * from './ships/types.ts';
export type * from './shipyard/types.ts';
export type * from './staff/types.ts';
export type * from './tasks/types.ts';
export type * from './war/types.ts';
export type { ContentsOf, DocumentNoun } from './workshop/drawers.ts';
export type * from '../diary/book/leaves.ts';
export type {
  BattlePlan,
  BattleReport,
  Drawing,
  Shape,
  Subject,
  Table,
  TrackChart,
} from '../diary/drawings/types.ts';
export type * from '../diary/rich-text.ts';
export type { Choice as RulesChoice } from '../engine/battles/choice.ts';
export type { Lexicon, Voice, Voiced } from '../engine/campaign/lexicon/lexicon.ts';
export type { Means } from '../engine/campaign/lexicon/means.ts';
export type { FailureBody, FaultKind } from './failure.ts';

/** What the desktop's menus ask of the page, as the `detail` of a `menu` event on its window. */
export type MenuRequest = 'undo' | 'redo' | 'keys' | 'about';
