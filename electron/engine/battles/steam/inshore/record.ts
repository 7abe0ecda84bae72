import { round, type Point } from '../../../plane.ts';
import { onTable } from '../../deployment.ts';
import type { Ground } from '../../ground.ts';
import type {
  ReplayDamage,
  ReplayGround,
  ReplayMove,
  ReplayShip,
  ReplayTurn,
  Spot,
} from '../../replay.ts';
import { PERCENT } from '../battle.ts';
import { baseShareOf } from './forts.ts';
import { gunsLeft, isFort, type Inshore, type Site } from './inshore.ts';
import type { Nearshore } from './tables.ts';

function spotOf({ x, y }: Point): Spot {
  return [x, y];
}

export function groundShown(ground: Ground, inshore: Inshore, origin: Point): ReplayGround {
  const drawn = (ring: Point[]): Spot[] => ring.map((point) => spotOf(onTable(point, origin)));
  return {
    land: inshore.land.map(drawn),
    sands: inshore.sands.map(drawn),
    hazards: inshore.hazards.map(({ kind, name, position }) => ({
      kind,
      name,
      at: spotOf(position),
    })),
    channels: inshore.channels.map(({ track, widthYd }, listed) => ({
      name: ground.channels[listed]?.name ?? '',
      track: track.map(spotOf),
      widthYd,
    })),
    minefields: inshore.minefields.map(({ side, centre, radiusYd, known }) => ({
      side,
      at: spotOf(centre),
      radiusYd,
      known,
    })),
  };
}

export function siteShown(site: Site, nearshore: Nearshore): ReplayShip {
  const { name, side, kind, height, behindHill } = site;
  const { shipBaseYd } = nearshore.forts;
  const shown = { name, side, type: kind, armour: { vitals: 0, upperworks: 0 } };
  if (!isFort(site)) {
    const shore = { height, behindHill, blindYd: 0 };
    return { ...shown, className: kind, lengthYd: shipBaseYd, size: 0, batteries: [], shore };
  }
  const { blow, factor, ...gun } = site.gun;
  return {
    ...shown,
    className: `${height} battery`,
    lengthYd: round(shipBaseYd * baseShareOf(site.guns, nearshore)),
    size: site.size,
    batteries: [gun],
    shore: { height, behindHill, blindYd: site.blindYd },
  };
}

export function siteFix(site: Site): ReplayMove {
  const facingDeg = isFort(site) ? site.facingDeg : 0;
  return { ship: site.place, speedKn: 0, fixes: [[...spotOf(site.position), facingDeg]] };
}

export function siteDamage(site: Site): ReplayDamage {
  return {
    ship: site.place,
    hullPct: Math.floor(round(site.condition.damage * PERCENT, 2)),
    enginesPct: 0,
    wrecked: isFort(site) ? [[...Array(site.guns - gunsLeft(site)).keys()]] : [],
    casualties: 0,
  };
}

/** Adds to a turn the sites that shells fell on or near, and the marked mines if they have changed. */
export function recordShore({ sites, mines }: Inshore, turn: ReplayTurn): void {
  const { salvoes, incidents } = turn;
  const shelled = sites.filter(
    ({ place }) =>
      salvoes.some(({ target, hits }) => target === place && hits.length > 0) ||
      incidents.some((each) => each.kind === 'bombarded' && each.target === place),
  );
  turn.damage.push(...shelled.map(siteDamage));
  if (incidents.some(({ kind }) => kind === 'mined' || kind === 'mine-spotted')) {
    turn.mines = mines.map(({ position, live }) => ({ at: spotOf(position), live }));
  }
}
