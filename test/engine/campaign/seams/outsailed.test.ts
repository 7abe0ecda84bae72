import { describe, expect, it } from 'vitest';
import { noteEscape } from '../../../../electron/engine/campaign/outsailed.ts';
import { touchOn } from '../../../../electron/engine/campaign/sighting.ts';
import { sightEachOther } from '../../../../electron/engine/campaign/touch.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { ahead } from '../../../../electron/engine/plane.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, forceIn, playFor } from '../play.ts';
import { OPEN_SEA } from '../sea.ts';
import { BRITAIN, DENMARK, GUNBOAT, put, seaUnder } from './under-sail.ts';

const LUGGER = 'danish-privateer';

function meeting(quarryClass: string, apartNm: number) {
  const state = seaUnder({ fromDeg: 270, force: 4 });
  const hunter = put(state, BRITAIN, { position: OPEN_SEA, routine: true });
  const position = ahead(OPEN_SEA, 270, apartNm);
  const quarry = put(state, DENMARK, { classes: [quarryClass], position, routine: true });
  return { state, hunter, quarry };
}

describe('WND-5: a captain who has been outsailed', () => {
  it.each([
    [LUGGER, 23, 'hold on'],
    [LUGGER, 24, 'fight'],
    [GUNBOAT, 5, 'fight'],
  ])('sights the same %s after %i hours: %s', (quarryClass, hours, stance) => {
    const { state, hunter, quarry } = meeting(quarryClass, 1);
    state.options.mistakenIdentity = false;
    const umpire = umpireOf(state, scripted());
    noteEscape(umpire, hunter, quarry);
    state.now += hours * HOUR;
    sightEachOther(umpire, hunter, quarry);
    expect(touchOn(state, hunter, quarry)?.stance).toBe(stance);
  });

  it('remembers who got away from the battle', () => {
    const { state, quarry } = meeting(LUGGER, 1.9);
    state.options.resultsAtOnce = true;
    const played = playFor(state, 2 * WATCH, { choice: 'fight', until: 'battle-fought' });
    expect(factOf(played, 'battle-fought').account.sides[1]).toMatchObject({ withdrew: true });
    expect(Object.keys(forceIn(played, BRITAIN).outsailedBy ?? {})).toEqual([quarry.id]);
    expect(forceIn(played, DENMARK).outsailedBy).toBeUndefined();
  });
});
