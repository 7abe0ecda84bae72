import { claimOf } from '../asks.ts';
import { around } from '../encounters/waters.ts';
import { rollWireless } from '../encounters/wireless.ts';
import { leadOf, namedOf } from '../force.ts';
import { newsOfSquare, receiveReport } from '../reports.ts';
import { enemyOf } from '../sides.ts';
import { shareReports } from '../signals.ts';
import { cupFor, tell } from '../umpire.ts';
import type { News } from './news.ts';

export const WIRELESS: News = {
  carriesOverSea: true,
  keepsToItself: ({ silent }) => silent,
  vesselSends: (cup, tables, vessel) => rollWireless(cup, tables, vessel),
  /** WIR-5: a force that is not silent tells its admiralty, and may be overheard. */
  signal(umpire, force, about) {
    if (force.silent) return;
    const cup = cupFor(umpire, force.square, leadOf(force).id, 'signal', force.thisWatch.signals++);
    cup.claim(claimOf(force, 'wireless')).amid(around(umpire, force));
    const overheard = cup.passes(umpire.tables.overheard, { secret: true });
    const from = { position: force.position, square: force.square };
    tell(
      umpire,
      [force.side],
      { kind: 'signalled', force: namedOf(force), about, from },
      cup.take(),
    );
    if (!overheard) return;
    const news = newsOfSquare(umpire, 'enemy cipher', null, force.square, force);
    receiveReport(umpire, enemyOf(umpire.scenario, force.side).id, news);
  },
  outlastsLater: () => false,
  share: () => undefined,
  comeHome(umpire, force) {
    shareReports(umpire, force);
  },
  entrust: () => undefined,
  hearGunfire(umpire, force, square) {
    const news = newsOfSquare(umpire, 'gunfire', null, square, force);
    receiveReport(umpire, enemyOf(umpire.scenario, force.side).id, news);
  },
  lookout: { canSee: () => true, wordArrives: ({ state }) => state.now },
  onTheHour: () => undefined,
};
