import { HOUR } from '../../clock.ts';
import { round } from '../../plane.ts';
import { handOn, landAtPort, passTheWord, tellFriend } from '../news/dispatches.ts';
import { hearGunfireAshore, isFitForSignals, wordArrivesFrom } from '../news/telegraph.ts';
import type { News } from './news.ts';

/** WIR-6: with no wireless, word goes no faster than a ship or a line of signal stations. */
export const BY_SHIP_AND_STATION: News = {
  carriesOverSea: false,
  keepsToItself: ({ port }) => port === null,
  vesselSends: () => ({ transmitting: false, heard: false }),
  signal: () => undefined,
  outlastsLater: ({ heldBy, toldTo, passage }) =>
    heldBy === null || toldTo !== undefined || passage !== undefined,
  share(umpire, force, other) {
    tellFriend(umpire, force, other);
  },
  comeHome: (umpire, force) => landAtPort(umpire, force),
  entrust(umpire, force, { title, passageHours }) {
    const arrives = umpire.state.now + round(passageHours * HOUR);
    handOn(umpire, force, { by: 'vessel', through: title, arrives });
  },
  hearGunfire: (umpire, force, square) => hearGunfireAshore(umpire, force, square),
  lookout: {
    canSee: (seeing) => isFitForSignals(seeing),
    wordArrives: (umpire, station) => wordArrivesFrom(umpire, station),
  },
  onTheHour: (umpire) => passTheWord(umpire),
};
