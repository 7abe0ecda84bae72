import type { Entry } from '../engine/campaign/entry.ts';
import type { Fact, FactOf, Named } from '../engine/campaign/events.ts';
import type { ShipCount } from '../engine/campaign/state.ts';
import { DAY, HOUR } from '../engine/clock.ts';
import { isSailingType, isTrader } from '../engine/ships/sail.ts';
import { areSmallFry, areTraders } from './phrases.ts';
import { KEPT_CLEAR, LET_ALONE } from './repeats.ts';
import { showsSmoke } from './setting.ts';
import { AFTERTHOUGHT, isAbout, type Occasion, type Telling } from './telling.ts';

type Gist = NonNullable<Entry['gist']>;

/** News that is older than this when it comes is too old to send a force after. */
const STALE_MIN = 12 * HOUR;

/** ENC-9: a base's own patrol, which the player never sent out. */
function isPicket({ name, lone }: Named, { scenario, side }: Occasion): boolean {
  const pools = scenario.sides.find(({ id }) => id === side)?.pools ?? [];
  return lone && pools.some(({ ships }) => ships.some((ship) => ship.name === name));
}

/** It only finishes the tale of a meeting that has been folded. */
function endsFoldedMeeting({ earlier }: Occasion, force: Named): boolean {
  const meeting = earlier.findLast(
    (fact) =>
      (fact.kind === 'civilian-met' || fact.kind === 'enemy-sighted') && fact.force.id === force.id,
  );
  return meeting?.kind === 'civilian-met' && meeting.unremarked === true;
}

/** Traders that see each other have nothing to fear, and nothing to gain. */
function isBetweenTraders({ force, seen }: FactOf<'enemy-sighted'>, { craft }: Occasion): boolean {
  return areTraders(seen) && (craft.of(force) === 'traders' || craft.isNew(force));
}

function endsTradersSighting(force: Named, occasion: Occasion): boolean {
  const sighted = occasion.earlier.findLast((fact) => isAbout(fact, force, 'enemy-sighted'));
  return sighted !== undefined && isBetweenTraders(sighted, occasion);
}

function letsSmallFryAlone(
  { stance, by }: FactOf<'stance-taken'>,
  { paragraph }: Occasion,
): boolean {
  const [sighted, more] = paragraph;
  return (
    stance === 'hold on' &&
    by !== 'player' &&
    !more &&
    sighted?.kind === 'enemy-sighted' &&
    areSmallFry(sighted.seen)
  );
}

/** Sailing ships lie in sight of a coast for days together, and are seen again and again. */
function areCruisers(seen: readonly ShipCount[] | null): boolean {
  return !!seen?.length && seen.every((ships) => isSailingType(ships.type) && !isTrader(ships));
}

/** A privateer, a picket or a straggler, whose whole business with a man-of-war is to avoid her. */
function isTimid(force: Named, occasion: Occasion): boolean {
  const { craft } = occasion;
  const isStraggler = force.lone && craft.of(force) === 'traders';
  return isStraggler || craft.isPrivateer(force) || isPicket(force, occasion);
}

function keepsClear({ force, stance, by }: FactOf<'stance-taken'>, occasion: Occasion): boolean {
  const [sighted, more] = occasion.paragraph;
  if (more || sighted?.kind !== 'enemy-sighted' || !areCruisers(sighted.seen)) return false;
  return (
    by === 'captain' && stance !== 'fight' && stance !== 'challenge' && isTimid(force, occasion)
  );
}

/** What a trader does is told as part of a sighting, or by the convoy's own facts. */
function isTradersRoutine(fact: Fact, telling: Telling, occasion: Occasion): boolean {
  switch (fact.kind) {
    case 'enemy-sighted':
      return isBetweenTraders(fact, occasion);
    case 'stance-taken':
    case 'touch-lost':
    case 'entered-port':
    case 'held-by-weather':
    case 'freed-by-weather':
      if (fact.kind === 'stance-taken' && telling.follows) return false;
      if (fact.kind === 'stance-taken' && endsTradersSighting(fact.force, occasion)) return true;
      // A whole convoy that lies becalmed is news.
      return (
        occasion.craft.of(fact.force) === 'traders' && (fact.force.lone || !('plight' in fact))
      );
    default:
      return false;
  }
}

function gistOf(topic: string, force: Named | null, square: string | null = null): Gist {
  return { topic, force: force?.name ?? null, square, weather: null };
}

/**
 * FOR-6: a war has a dozen forces where a sortie has two, so its log folds more. Nothing is left
 * out: what is folded is summed up once a day, and keeps its dice.
 */
export function foldedForWar(fact: Fact, telling: Telling, occasion: Occasion): Telling {
  if (occasion.scenario.scope !== 'war') return telling;
  const folded = (gist: Gist): Telling => ({
    ...telling,
    quiet: true,
    follows: false,
    mark: null,
    gist,
  });
  if (isTradersRoutine(fact, telling, occasion)) {
    return folded(fact.kind === 'entered-port' ? gistOf('picket', fact.force) : AFTERTHOUGHT);
  }
  if (fact.kind === 'stance-taken' && letsSmallFryAlone(fact, occasion)) {
    return { ...telling, gist: gistOf(LET_ALONE, fact.force) };
  }
  if (fact.kind === 'stance-taken' && keepsClear(fact, occasion)) {
    return { ...telling, gist: gistOf(KEPT_CLEAR, fact.force) };
  }
  const isParting =
    fact.kind === 'touch-lost' || (fact.kind === 'stance-taken' && !telling.follows);
  if (isParting && fact.stance !== 'fight' && occasion.craft.isPrivateer(fact.force)) {
    return folded(AFTERTHOUGHT);
  }
  switch (fact.kind) {
    case 'word-landed': {
      const { source, square, at } = fact.report;
      if (source !== 'sighting') return telling;
      return folded(occasion.at - at < DAY ? AFTERTHOUGHT : gistOf('dispatch', null, square));
    }
    case 'watch-ended':
      if (occasion.at % DAY === 0 || !telling.gist) return telling;
      return { ...telling, gist: { ...telling.gist, topic: 'day goes on' } };
    case 'civilian-dealt-with':
      return endsFoldedMeeting(occasion, fact.force) ? folded(AFTERTHOUGHT) : telling;
    case 'signalled':
      if (fact.about === 'touch' && !telling.quiet) return folded(AFTERTHOUGHT);
      if (fact.about !== 'meeting' || !endsFoldedMeeting(occasion, fact.force)) return telling;
      return folded(AFTERTHOUGHT);
    case 'smoke-seen':
      if (telling.follows) return telling;
      return folded(
        gistOf(showsSmoke(fact.scene) ? 'smoke' : 'engines', fact.force, fact.scene.square),
      );
    case 'nothing-met':
      return fact.routine ? folded(gistOf('picket', fact.force, fact.scene.square)) : telling;
    case 'civilian-met':
      return fact.unremarked && telling.gist ? folded(telling.gist) : telling;
    case 'warship-met':
      if (telling.follows) return telling;
      return folded(gistOf('warship', fact.force, fact.scene.square));
    case 'left-port':
      return fact.routine || isPicket(fact.force, occasion)
        ? folded(gistOf('picket', fact.force))
        : telling;
    case 'entered-port':
    case 'patrol-rested':
    case 'stance-taken':
    case 'ordered':
      if (!isPicket(fact.force, occasion) || (telling.follows && occasion.paragraph.length > 0))
        return telling;
      return folded(gistOf('picket', fact.force));
    case 'enemy-sighted':
      return { ...telling, gist: gistOf(`sighted ${fact.seen[0]?.type ?? ''}`, fact.force) };
    case 'touch-lost':
      if (isPicket(fact.force, occasion)) return folded(gistOf('picket', fact.force));
      if (fact.stance === 'hold on') return folded(AFTERTHOUGHT);
      return { ...telling, gist: gistOf('lost', fact.force) };
    case 'report-received': {
      const { source, square, at } = fact.report;
      if (telling.follows) return telling;
      if (source === 'coast watch' && areSmallFry(fact.report.ships ?? [])) {
        return folded(gistOf(LET_ALONE, null, square));
      }
      if (source === 'coast watch' && areCruisers(fact.report.ships)) {
        return folded(gistOf(KEPT_CLEAR, null, square));
      }
      if (source === 'enemy cipher') return folded(gistOf('cipher', null, square));
      const isStale = source === 'story' && occasion.at - at > STALE_MIN;
      return isStale ? folded(gistOf('stale', null, square)) : telling;
    }
    case 'prize-arrived':
      return folded(gistOf('prize', null));
    default:
      return telling;
  }
}
