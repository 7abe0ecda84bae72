import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { entriesOf } from '../diary/entries.ts';
import { battleReportOf } from '../diary/tellers/battles.ts';
import { SHOAL_WATER_IDS, SHOAL_WATERS } from '../engine/battles/frigate/inshore/charts.ts';
import { GUNBOATS_A_SHIP, MOST_SHIPS } from '../engine/battles/skirmish/limits.ts';
import { YARDS_PER_CM } from '../engine/battles/skirmish/terms.ts';
import { chartOf } from '../engine/chart/chart-of.ts';
import { Refusal } from '../engine/refusal.ts';
import { SAILING_RANGE_YD } from '../engine/room/frigate/muster.ts';
import { SHOAL_PLACES } from '../engine/room/frigate/shoals.ts';
import { readyMade, readyMadeIds } from '../engine/room/repertory.ts';
import {
  MOST_SHIPS_A_SIDE,
  RANGE_YD,
  roomBattleSchema,
  YEARS,
  type RoomBattle,
} from '../engine/room/room-battle.ts';
import { beginRoom } from '../engine/room/room-campaign.ts';
import { placeOf } from '../engine/room/sides.ts';
import { SKIRMISH_RANGE_YD } from '../engine/room/skirmish/muster.ts';
import { INSHORE_IDS, INSHORE_MAPS, MOST_BATTERY_GUNS } from '../engine/room/skirmish/waters.ts';
import { stage } from '../engine/room/staging.ts';
import { defendedPlaces } from '../engine/room/waters.ts';
import { shipClasses } from '../engine/ships/catalogue.ts';
import { anyClassFrom } from '../engine/ships/either-age.ts';
import { sailingClasses } from '../engine/ships/sailing/catalogue.ts';
import { fleetListIn } from '../import/fleet/fleet-list.ts';
import { openList } from '../import/fleet/opening.ts';
import { fleetOf } from '../import/fleet/squadrons.ts';
import { MOST_SHEET_BYTES } from '../import/sheet.ts';
import type { CampaignFile, PlayedStep } from '../store/campaign-file.ts';
import type { Edits } from '../engine/tables/edits.ts';
import { battleOptionsOf } from '../engine/tables/options.ts';
import { buildsOf, classIdsIn, designsUsedIn } from './brick-room.ts';
import { cardsOf } from './class-cards.ts';
import { campaignSchema, method } from './method.ts';
import { openingOf } from './opening.ts';

export type { RoomBattle, RoomSide, RoomSquadron } from '../engine/room/room-battle.ts';
export type { RoomStanding } from '../engine/room/standing.ts';
export type { Build } from './brick-room.ts';
export type { SeriesSheet } from './series.ts';
export type { ClassCard } from './class-cards.ts';
export type { Opening, OpeningShip, OpeningSide } from './opening.ts';

const MOST_SEED_CHARACTERS = 200;

function firstStepOf(battle: RoomBattle, side: 0 | 1, seed: string, edits?: Edits): PlayedStep {
  const { state, events, battles } = beginRoom(battle, side, seed.trim() || randomUUID(), edits);
  const entries = entriesOf(events, state.setup.scenario);
  return { command: null, answers: {}, joins: false, state, events, battles, entries };
}

function battleIn({ state }: CampaignFile): RoomBattle {
  if (!state.setup.room) throw new Refusal('That is a campaign, and not a single battle.');
  return state.setup.room;
}

const LAY_OUT = method(z.object({ battle: roomBattleSchema }), (_, { battle }) =>
  openingOf(stage(battle), null),
);

/** HND-2: the battle room. Once begun, a battle is a file like any campaign's. */
export const ROOM_METHODS = {
  readyMade: method(z.object({}), () =>
    readyMadeIds().map((id) => ({ id, battle: readyMade(id) })),
  ),
  /** What a battle can be built from. */
  stock: method(z.object({}), () => ({
    classes: cardsOf(shipClasses()),
    ports: defendedPlaces().map(({ id, name, batteries }) => ({
      id,
      name,
      batteries,
    })),
    sailing: {
      classes: cardsOf(sailingClasses()),
      shoals: SHOAL_WATER_IDS.map((id) => ({
        id,
        name: SHOAL_WATERS[id].waters.name,
        windFromDeg: SHOAL_PLACES[id].windFromDeg,
      })),
      mostRangeYd: SAILING_RANGE_YD,
    },
    skirmish: {
      maps: INSHORE_IDS.map((id) => {
        const { name, windFromDeg } = INSHORE_MAPS[id];
        return { id, name, windFromDeg };
      }),
      yardsPerCm: YARDS_PER_CM,
      rangeCm: { least: RANGE_YD.least / YARDS_PER_CM, most: SKIRMISH_RANGE_YD / YARDS_PER_CM },
      mostBatteryGuns: MOST_BATTERY_GUNS,
      mostShips: MOST_SHIPS,
      gunboatsAShip: GUNBOATS_A_SHIP,
      mostShipsASide: MOST_SHIPS * GUNBOATS_A_SHIP,
    },
    years: YEARS,
    mostShipsASide: MOST_SHIPS_A_SIDE,
    mostListBytes: MOST_SHEET_BYTES,
  })),
  classCards: method(z.object({ classes: roomBattleSchema.shape.classes }), (_, { classes }) =>
    cardsOf(classes.map(anyClassFrom)),
  ),
  readFleet: method(
    z.object({ name: z.string(), base64: z.string() }),
    async (_, { name, base64 }) => {
      const { grid } = await openList(Buffer.from(base64, 'base64'));
      const { ships, problems, notes } = fleetListIn(grid);
      return { ...fleetOf(name, ships), problems, notes };
    },
  ),
  opening: LAY_OUT,
  /** A draft that cannot yet be laid out is no error: the answer then says what it lacks. */
  layOutDraft: method(z.object({ battle: z.unknown() }), (shelf, draft) => {
    try {
      return LAY_OUT.call(shelf, draft);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }),

  beginBattle: method(
    z.object({
      battle: roomBattleSchema,
      side: z.literal([0, 1]),
      seed: z.string().max(MOST_SEED_CHARACTERS, 'A seed can be at most 200 characters long'),
      /** The ID of a file whose tables and options it is to be fought under. */
      like: z.string().optional(),
    }),
    (shelf, { battle, side, seed, like }) => {
      const model = like === undefined ? null : shelf.file(like).state;
      const staged = {
        ...battle,
        options: battleOptionsOf(model?.options ?? battle.options),
        ...(battle.rules === 'brick' && { designs: designsUsedIn(battle) }),
      };
      const first = firstStepOf(staged, side, seed, model?.setup.edited?.edits);
      return { id: shelf.create(battle.title, first) };
    },
  ),
  /** The battle that a file was begun from, with its opening until it is over, and then its result. */
  roomBattle: method(campaignSchema, (shelf, { id }) => {
    const file = shelf.file(id);
    const battle = battleIn(file);
    const { player, setup, openBattles, engagements } = file.state;
    const account = engagements[0]?.account ?? null;
    const [open] = openBattles;
    return {
      battle,
      own: placeOf(player),
      opening: open ? openingOf(open, player) : null,
      account,
      outcome: engagements[0]?.outcome ?? null,
      /** Under the brick rules, by `classId`. */
      builds:
        battle.rules === 'brick'
          ? buildsOf(battle, classIdsIn(battle), setup.edited?.inBattle)
          : {},
      report:
        account &&
        battleReportOf(account, { side: player, scenario: setup.scenario, chart: chartOf(setup) }),
    };
  }),
};
