import type { Fate } from '../../engine/battles/contact.ts';
import type { Replay } from '../../engine/battles/replay.ts';
import type { BattleAccount, BattleRecord } from '../../engine/campaign/events.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import { portInWords } from '../names.ts';
import { timeOfDay } from '../numbers.ts';
import { kindOf } from '../phrases.ts';
import { capital } from '../prose.ts';
import { accountSeenBy } from '../tellers/battle-sight.ts';
import { honoursTableOf } from '../tellers/frigate/honours.ts';
import { postsOf } from '../tellers/frigate/letters.ts';
import { isUnderSail } from '../tellers/sail/cast.ts';
import { battlePlanOf } from './battle-plan.ts';
import { deckSheetsOf } from './deck-sheets.ts';
import { tellingDiceUnderSail } from './frigate/telling-dice.ts';
import { tableUnderSail } from './sail/tables.ts';
import { count, NOTHING, percent, shipsTableOf } from './ships-table.ts';
import { hullSheetsOf } from './skirmish/hull-sheets.ts';
import { butchersTableOf, tellingDiceOfSkirmish } from './skirmish/tables.ts';
import { tellingDiceOf } from './telling-dice.ts';
import type { BattlePlan, BattleReport, Reader, Table } from './types.ts';

type Party = BattleAccount['sides'][number];
type Fought = Party['ships'][number];

const GONE: readonly Fate[] = ['sunk', 'scuttled', 'wrecked'];
const FIGURES = ['Hits taken', 'Hull lost', 'Speed lost', 'Guns lost', 'Casualties'];

function figuresOf(ship: Fought): string[] {
  const { fate, hitsTaken, hullDamage, engineDamage, gunsLost, casualties } = ship;
  const state = [percent(hullDamage), percent(engineDamage), count(gunsLost)];
  const left = GONE.includes(fate) ? state.map(() => NOTHING) : state;
  return [count(hitsTaken), ...left, count(casualties)];
}

/** A ship that was given up with rafts in the water was abandoned. */
function fateOf({ fate, prisoners }: Fought): string {
  return fate === 'scuttled' && prisoners !== undefined ? 'Abandoned' : capital(fate);
}

function fullTableOf(party: Party): Table {
  return shipsTableOf(party, FIGURES, (ship) => ({
    kind: capital(kindOf(ship)),
    fate: fateOf(ship),
    figures: figuresOf(ship),
  }));
}

/** BRK-11: under rules that say who picked them up. */
function survivorsTableOf({ adjective, ships }: Party): Table {
  const rows = ships.flatMap((ship) => {
    const { name, survivors, prisoners } = ship;
    if (prisoners === undefined || survivors === 0) return [];
    return [
      [name, capital(kindOf(ship)), fateOf(ship), count(survivors - prisoners), count(prisoners)],
    ];
  });
  const header = ['Ship', 'Type', 'Fate', 'Saved', 'Prisoners'];
  return { caption: `${adjective} survivors`, header, rows };
}

/** The enemy's losses are known, and his hurts are not. His ships are in no order of his own. */
function seenTableOf({ adjective, ships }: Party): Table {
  const hasPrisoners = ships.some(({ prisoners = 0 }) => prisoners > 0);
  const header = ['Ship', 'Type', 'Fate', ...(hasPrisoners ? ['Prisoners'] : [])];
  const rows = ships
    .filter(({ fate }) => fate !== 'afloat')
    .map((ship) => [
      ship.madeOut ? capital(ship.name) : ship.name,
      capital(kindOf(ship)),
      fateOf(ship),
      ...(hasPrisoners ? [count(ship.prisoners ?? 0)] : []),
    ])
    .sort(([a = ''], [b = '']) => a.localeCompare(b, 'en'));
  return { caption: `${adjective} losses`, header, rows };
}

function captionOf({ title, from, to }: BattlePlan): string {
  return `Plan of the ${title.replace(/^A/, 'a')}, ${timeOfDay(from)} to ${timeOfDay(to)}`;
}

/** An enemy's checks tell of his state, so a side that knows only what it saw is shown its own. */
function diceOf(replay: Replay, onlyOf: number | null): Table | null {
  return (
    tellingDiceOf(replay) ??
    tellingDiceUnderSail(replay, onlyOf) ??
    tellingDiceOfSkirmish(replay, onlyOf)
  );
}

/** Null until the battle is over. */
export function reportOf(
  { account: whole, replay }: BattleRecord,
  { viewer, player }: Pick<Reader, 'viewer' | 'player'>,
): BattleReport | null {
  const umpire = viewer === UMPIRE;
  const account = whole && (umpire ? whole : accountSeenBy(whole, viewer));
  const ours = account?.sides.find(({ side }) => side === (umpire ? player : viewer));
  const theirs = account?.sides.find((party) => party !== ours);
  if (!account || !ours || !theirs) return null;
  const title = `Action ${portInWords(account.scene.whereabouts)}`;
  const adjectives = { own: ours.adjective, enemy: theirs.adjective };
  const side = replay?.sides.findIndex((each) => each.side === ours.side) ?? 0;
  const plan =
    replay && replay.turns.length > 1
      ? battlePlanOf(replay, { side, umpire }, { title, adjectives })
      : null;
  const isKnown = (nth: number): boolean => !theirs.ships[nth]?.sail?.hidden;
  const decks =
    replay && plan
      ? [...deckSheetsOf(replay, side, plan), ...hullSheetsOf(replay, side, plan, isKnown)]
      : [];
  const dice = replay && diceOf(replay, umpire || !account.guarded ? null : side);
  const honours = honoursTableOf(account);
  const posts = replay ? postsOf(replay) : [];
  const unfinished = replay?.ending ? '' : ', when it went to the tabletop';
  const tables = isUnderSail(account)
    ? [tableUnderSail, butchersTableOf].flatMap((tableOf) => [ours, theirs].map(tableOf))
    : [
        fullTableOf(ours),
        survivorsTableOf(ours),
        ...(umpire ? [fullTableOf(theirs), survivorsTableOf(theirs)] : [seenTableOf(theirs)]),
      ];
  return {
    title,
    plan,
    planCaption: plan ? captionOf(plan) + unfinished : '',
    losses: tables.filter(({ rows }) => rows.length > 0),
    ...(decks.length > 0 && { decks }),
    ...(dice && { dice }),
    ...(honours && { honours }),
    ...(posts.length > 0 && { posts }),
  };
}
