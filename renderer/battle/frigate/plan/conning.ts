/** What is drawn about the ship that is being given orders, and so what lettering keeps clear of. */
import type { Replay } from '../../../../electron/api/types.ts';
import { BEARING_PX, handlePxFor } from '../../orders/handle.ts';
import type { Orders } from '../../orders/orders.svelte.ts';
import type { Box, Plot } from '../../plan/plotting.ts';
import type { Picture } from '../../rules.ts';
import { placesOn } from '../../sailing/chart/places.ts';
import { apart, toward } from '../../shapes.ts';
import type { Table } from '../../table.svelte.ts';
import { aids } from '../../sailing/aids.svelte.ts';
import { foresightOf, ghostOn, type Foresight } from '../orders/foresight.ts';
import { breezeAt, headOf, stateOf, watersOf } from '../record.ts';

export interface Conning extends Foresight {
  plot: Plot;
  ghost: Plot;
  /** The radius of her points of sail, if she has any use for them. */
  ringPx: number | null;
  ring: Box[];
  /** Her ghost, the handle and the written course. */
  helm: Box[];
}

const RING = { leastPx: 66, lengths: 1.15, boxes: 24, halfPx: 7 };

export function conningOf(table: Table, orders: Orders, picture: Picture): Conning | undefined {
  const { replay, chosen, playback } = table;
  const plot = picture.plots[chosen];
  const foresight = playback.time === playback.lastTurn ? foresightOf(orders, chosen) : undefined;
  if (!plot || !foresight) return undefined;
  const { at, lengthPx } = plot;
  const ghost = ghostOn(plot, foresight.move, picture.camera);
  const { helm } = orders.layout ?? {};
  const sails =
    aids.shown &&
    !breezeAt(replay, playback.time).calm &&
    !stateOf(picture.standings[chosen])?.aground &&
    foresight.prospect.manner === 'sailing';
  const ringPx = Math.max(RING.leastPx, lengthPx * RING.lengths);
  const square = (deg: number, outPx: number, half: number): Box => ({
    ...toward(at, deg, outPx),
    halfWidth: half,
    halfHeight: half,
  });
  const handlePx = handlePxFor(apart(at, ghost.at));
  return {
    ...foresight,
    plot,
    ghost,
    ringPx: sails ? ringPx : null,
    ring: Array.from({ length: sails ? RING.boxes : 0 }, (_, box) =>
      square((box * 360) / RING.boxes, ringPx + RING.halfPx, RING.halfPx),
    ),
    helm: [
      { ...ghost.at, halfWidth: lengthPx / 3, halfHeight: lengthPx / 3 },
      ...(helm ? [0, BEARING_PX].map((px) => square(orders.valueOf(helm), handlePx + px, 12)) : []),
    ],
  };
}

export function clearOfConning(picture: Picture, conning: Conning | undefined): Picture {
  if (!conning) return picture;
  return { ...picture, lettered: [...picture.lettered, ...conning.ring, ...conning.helm] };
}

export function clearOfPlaces(replay: Replay, picture: Picture): Picture {
  const { camera, lettered } = picture;
  const waters = watersOf(replay);
  if (!waters) return picture;
  const places = placesOn(waters, camera, headOf(replay).yardsPerCm, lettered);
  return { ...picture, lettered: [...lettered, ...places.flatMap(({ berth }) => berth ?? [])] };
}
