import { HOUR } from '../../clock.ts';
import { round, sum } from '../../plane.ts';
import { isLost, type Combatant, type ShipOutcome } from '../contact.ts';
import { Boxes, NOT_NEGATIVE, type Entries, type Limit } from './boxes.ts';
import { outfitOf, shipSoFar, type Footing, type Reading } from './footing.ts';
import { fateOf, isRough, LOST_MARKS, markIn, SHIP_MARKS, worsened } from './marks.ts';
import { calibreInWords, gunsInWords, inPercent, rowOf, type Row } from './rows.ts';
import { tablesFor, type RoughDamage, type TabletopTables } from './tables.ts';
import { damageOnStriking, wearUnderSail } from './under-sail.ts';

const DAMAGE_DECIMALS = 4;
const MOST_AFLOAT = 0.999999;
const MOST_HITS = 10_000;
const STRANDINGS: readonly string[] = ['aground', 'wrecked'];

const ROUGH_OPTIONS: Record<RoughDamage, string> = {
  none: 'Unharmed',
  light: 'Light',
  moderate: 'Moderate',
  heavy: 'Heavy',
  crippled: 'Crippled',
};

function cameWith(share: number): Limit {
  return share > 0 ? [share, `She came with ${inPercent(share)} already.`] : NOT_NEGATIVE;
}

function hullOf({ boxes, ship, soFar, fate, harm }: Reading): number {
  const before = soFar.condition.hullDamage;
  const worse = Math.min(MOST_AFLOAT, round(worsened(before, 1, harm.hull), DAMAGE_DECIMALS));
  const goesDown = isLost(fate) && fate !== 'struck' && !isLost(soFar.fate);
  return boxes.share('hull', {
    label: 'Hull damage',
    hint: '% in all',
    usual: goesDown ? 1 : Math.max(before, worse),
    least: cameWith(ship.condition.hullDamage),
    most: isLost(fate)
      ? [1, 'It cannot be more than 100%.']
      : [MOST_AFLOAT, 'At 100% she sinks. Mark her sunk, or enter less.'],
  });
}

function enginesOf({ boxes, ship, soFar, harm }: Reading): number {
  const { sail, speedKn } = ship.shipClass;
  return boxes.share('engines', {
    label: sail ? 'Rigging lost' : 'Speed lost',
    hint: sail ? '% in all' : `% of ${speedKn} kn, in all`,
    usual: round(worsened(soFar.condition.engineDamage, 1, harm.engines), DAMAGE_DECIMALS),
    least: cameWith(ship.condition.engineDamage),
    most: [1, 'It cannot be more than 100%.'],
  });
}

function gunsLostOf({ boxes, ship, soFar, harm }: Reading): number[] {
  return ship.shipClass.batteries.map(({ count, calibreMm }, place) => {
    const before = ship.condition.gunsLost[place] ?? 0;
    const { pounds, kind } = ship.shipClass.sail?.guns[place] ?? {};
    const size = pounds === undefined ? calibreInWords(calibreMm) : `${pounds}-pdr`;
    return boxes.figure(`guns/${place}`, {
      label: `${size} ${kind === 'carronade' ? 'carronades' : 'guns'} lost`,
      hint: `of ${count}, in all`,
      measure: 'count',
      usual: round(worsened(soFar.condition.gunsLost[place] ?? 0, count, harm.guns)),
      ...(before > 0 && { least: [before, `She came with ${before} lost already.`] }),
      most: [count, `She has only ${count}.`],
    });
  });
}

function roundsFiredOf({ boxes, footing, ship, soFar, minutes }: Reading): number[] {
  const { sharePerHour, lightUnderMm, lightTimes } = tablesFor(footing).ammunition;
  return ship.shipClass.batteries.map(({ count, calibreMm }, place) => {
    const before = ship.condition.roundsFired[place] ?? 0;
    const carried = outfitOf(footing, ship).rounds[place] ?? 0;
    const left = Math.max(0, carried - before);
    const serving = 1 - (soFar.condition.gunsLost[place] ?? 0) / count;
    const share = (sharePerHour * minutes * (calibreMm < lightUnderMm ? lightTimes : 1)) / HOUR;
    const onScreen = (soFar.condition.roundsFired[place] ?? 0) - before;
    const fired = boxes.figure(`rounds/${place}`, {
      label: `${calibreInWords(calibreMm)} rounds fired`,
      hint: `of ${left}`,
      measure: 'count',
      usual: Math.min(left, onScreen + round(carried * share * serving)),
      most: [left, `She had only ${left} left.`],
    });
    return before + fired;
  });
}

function torpedoesFiredOf({ boxes, footing, ship, soFar, harm }: Reading): number {
  const before = ship.condition.torpedoesFired;
  const left = outfitOf(footing, ship).torpedoes - before;
  if (left <= 0) return before;
  const { type } = ship.shipClass;
  const attacked = (type === 'destroyer' || type === 'torpedo boat') && harm.hull > 0;
  const onScreen = soFar.condition.torpedoesFired - before;
  const fired = boxes.figure('torpedoes', {
    label: 'Torpedoes fired',
    hint: `of ${left}`,
    measure: 'count',
    usual: round(worsened(onScreen, left, attacked ? tablesFor(footing).torpedoCraftShare : 0)),
    most: [left, `She had only ${left} left.`],
  });
  return before + fired;
}

function savedShareOf({ contact }: Footing, fate: keyof TabletopTables['savedShare']): number {
  const tables = tablesFor({ contact });
  const { fromSeaState, times } = tables.poorRescue;
  const poor = fate === 'sunk' && (contact.seaState >= fromSeaState || contact.light === 'dark');
  return tables.savedShare[fate] * (poor ? times : 1);
}

/** Of a lost ship's people, those who are not picked up are casualties, unless he says otherwise. */
function peopleOf(reading: Reading): { casualties: number; survivors: number } {
  const { boxes, footing, ship, soFar, fate, harm } = reading;
  const before = ship.condition.casualties;
  const aboard = Math.max(0, ship.shipClass.complement - before);
  const onScreen = soFar.condition.casualties - before;
  const tooMany: Limit = [aboard, `She had only ${aboard} aboard.`];
  const casualties = {
    label: 'Killed and wounded',
    hint: `of ${aboard}`,
    measure: 'count',
  } as const;
  if (fate === 'afloat' || fate === 'aground') {
    const usual = round(worsened(onScreen, aboard, harm.men));
    const lost = boxes.figure('casualties', { ...casualties, usual, most: tooMany });
    return { casualties: before + lost, survivors: 0 };
  }

  const saved =
    ship.shipClass.sail && fate === 'struck' ? 1 - harm.men : savedShareOf(footing, fate);
  const reckoned = isLost(soFar.fate) ? soFar.survivors : round((aboard - onScreen) * saved);
  const told = boxes.peek('casualties');
  const survivors = boxes.figure('survivors', {
    label: ship.shipClass.sail ? 'Survivors' : 'Survivors picked up',
    hint: `of ${aboard}`,
    measure: 'count',
    usual: told !== null && told <= aboard ? aboard - told : reckoned,
    most: tooMany,
  });
  const rest = aboard - survivors;
  const most: Limit =
    told !== null && told > aboard
      ? tooMany
      : [rest, `Of ${aboard} aboard, ${survivors} were picked up, which leaves ${rest}.`];
  const lost = boxes.figure('casualties', { ...casualties, usual: rest, most });
  return { casualties: before + lost, survivors };
}

function hitsTakenOf({ boxes, footing, ship, soFar }: Reading, hullDamage: number): number {
  const fresh = Math.max(0, hullDamage - soFar.condition.hullDamage);
  const { tonsPerHit, tonsPerHitUnderSail } = tablesFor(footing);
  const { sail, displacementT } = ship.shipClass;
  return boxes.figure('hits', {
    label: 'Hits taken',
    measure: 'count',
    usual:
      soFar.hitsTaken +
      Math.ceil((fresh * displacementT) / (sail ? tonsPerHitUnderSail : tonsPerHit)),
    most: [MOST_HITS, 'It can be at most 10,000.'],
  });
}

function bottomTornOf({ boxes, ship, soFar, fate }: Reading): boolean {
  const usual = soFar.condition.bottomTorn || fate === 'wrecked';
  const whyNot = ship.condition.bottomTorn
    ? 'She came with it torn, and only a dock mends it.'
    : null;
  return boxes.yesOrNo('bottom', 'Bottom torn', usual, whyNot);
}

/** NSH-8: she needs a shore or a shoal to do it on, unless she has done it already. */
function mayStrand(
  { contact: { ground, under } }: Footing,
  ship: Combatant,
  soFar: ShipOutcome,
): boolean {
  if (ship.aground || STRANDINGS.includes(soFar.fate)) return true;
  if (under?.frigate?.inshore) return true;
  return ground !== null && ground.land.length + ground.hazards.length > 0;
}

function summaryOf(
  { fate, condition, survivors }: ShipOutcome,
  underSail: boolean,
): (string | false)[] {
  const { hullDamage, engineDamage, gunsLost, casualties, mastsLost = 0 } = condition;
  if (isLost(fate)) return [`${survivors} ${underSail ? 'survived' : 'picked up'}`];
  return [
    hullDamage > 0 && `hull −${inPercent(hullDamage)}`,
    engineDamage > 0 && `${underSail ? 'rigging' : 'speed'} −${inPercent(engineDamage)}`,
    mastsLost > 0 && `${mastsLost} ${mastsLost === 1 ? 'mast' : 'masts'} gone`,
    sum(gunsLost) > 0 && `${gunsInWords(sum(gunsLost))} lost`,
    casualties > 0 && `${casualties} ${casualties === 1 ? 'casualty' : 'casualties'}`,
  ];
}

/** HND-4: one ship's row of the result form, and the outcome that it gives her. */
export function readShip(
  footing: Footing,
  entries: Entries,
  ship: Combatant,
  durationMin: number,
): { row: Row; outcome: ShipOutcome } {
  const boxes = new Boxes(entries, `ship/${ship.id}`);
  const soFar = shipSoFar(footing, ship);
  const gone = isLost(soFar.fate);
  const marks = (gone ? LOST_MARKS : SHIP_MARKS).filter(
    (mark) => !STRANDINGS.includes(mark) || mayStrand(footing, ship, soFar),
  );
  const usualMark = soFar.fate === 'afloat' ? null : soFar.fate;
  const given = markIn(boxes, marks) ?? usualMark;
  const mark = given ?? 'none';
  const fate = fateOf(mark);

  let rough: RoughDamage = gone ? 'none' : 'crippled';
  if (!gone && mark === 'struck') rough = damageOnStriking(ship.shipClass);
  if (isRough(mark)) rough = mark;
  if (mark === 'aground') {
    const usual = usualMark === 'aground' ? 'none' : 'light';
    rough = boxes.choice('damage', { label: 'Rough damage', usual, options: ROUGH_OPTIONS });
  }
  const minutes = gone ? 0 : durationMin - footing.soFar.durationMin;
  const reading = {
    boxes,
    footing,
    ship,
    soFar,
    fate,
    harm: tablesFor(footing).damage[rough],
    minutes,
  };

  const hullDamage = hullOf(reading);
  const engineDamage = enginesOf(reading);
  const gunsLost = gunsLostOf(reading);
  const { casualties, survivors } = peopleOf(reading);
  const hitsTaken = hitsTakenOf(reading, hullDamage);
  const wear = ship.shipClass.sail
    ? wearUnderSail(reading, ship.shipClass, engineDamage)
    : {
        roundsFired: roundsFiredOf(reading),
        torpedoesFired: torpedoesFiredOf(reading),
        bottomTorn: bottomTornOf(reading),
      };
  const condition = { hullDamage, engineDamage, gunsLost, casualties, ...wear };
  const taken = isLost(fate) ? reading.soFar.prisoners : undefined;
  const prisoners = taken !== undefined && { prisoners: Math.min(taken, survivors) };
  const outcome = { id: ship.id, fate, condition, hitsTaken, survivors, ...prisoners };

  const { id, name } = ship;
  const heading = { id, name, afloat: true, marks, usualMark, marked: given !== null };
  return {
    row: rowOf(boxes, heading, summaryOf(outcome, ship.shipClass.sail !== undefined)),
    outcome,
  };
}
