import { expect, it } from 'vitest';
import { reckon } from '../../../../electron/engine/campaign/reckoning.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { ahead } from '../../../../electron/engine/plane.ts';
import { OPEN_SEA, sailingTo } from '../sea.ts';
import { BRITAIN, put, seaUnder, WORLD } from './under-sail.ts';

it('FOR-3: a passage is reckoned with no limit where ships use no stores', () => {
  const state = seaUnder({ fromDeg: 270, force: 4 });
  state.options.noCoal = true;
  put(state, BRITAIN, { position: OPEN_SEA, order: sailingTo(ahead(OPEN_SEA, 0, 40)) });
  const view = viewOf(state, BRITAIN);
  expect(reckon(WORLD, view, view.forces[0]!)).toMatchObject({ noReturn: null, runsDry: null });
});
