import type { ShipSurvey } from '../../../electron/api/types.ts';
import type { DeckModel } from '../../battle/skirmish/deck/model.ts';
import { facingOf, LOOKS, modelOf, spotOf } from '../../battle/skirmish/deck/of-ship.ts';

/** Room round her for muzzles and her bowsprit, as shares of her length. */
const ROOM = { astern: 0.07, ahead: 0.2, abeam: 0.08 };

/** Her deck, with her crew at quarters. A figure's key is his place in the crew. */
export function pictureOf({ shown, design, posts }: ShipSurvey): DeckModel {
  const figures = posts.flatMap((post, index) => {
    const [hand, gun] = [design.crew[index], shown.guns[post.gun ?? -1]];
    if (!hand) return [];
    return {
      key: String(index),
      at: spotOf(post),
      facingDeg: gun ? facingOf(gun) : 0,
      look: LOOKS[hand.role],
      state: 'fit' as const,
      own: true,
      title: `${hand.name}, ${hand.role}`,
    };
  });
  return { ...modelOf(shown), figures };
}

/** It is at least as long as `leastCm` would need, so that a short ship looks short. */
export function viewBoxOf(
  { lengthCm, beamCm }: Pick<DeckModel, 'lengthCm' | 'beamCm'>,
  leastCm = 0,
): string {
  const spanCm = Math.max(leastCm, lengthCm);
  const heightCm = beamCm + 2 * ROOM.abeam * spanCm;
  const widthCm = spanCm * (1 + ROOM.astern + ROOM.ahead);
  return [-spanCm * (0.5 + ROOM.astern), -heightCm / 2, widthCm, heightCm].join(' ');
}
