import type { WarFact } from '../../../engine/campaign/war/facts.ts';
import type { Tellers } from '../../telling.ts';
import * as atlantic from './atlantic.ts';
import * as government from './government.ts';
import * as neutrals from './neutrals.ts';
import * as trade from './trade.ts';

export const WAR_TELLERS: Tellers<WarFact['kind']> = {
  'hunters-sent': atlantic.huntersSent,
  'conduct-ordered': atlantic.conductOrdered,
  'cruise-week': atlantic.cruiseWeek,
  'raiders-hunted': atlantic.raidersHunted,
  'raiders-heard-of': atlantic.raidersHeardOf,
  'atlantic-action': atlantic.atlanticAction,
  'cruise-homeward': atlantic.cruiseHomeward,
  'cruise-interned': atlantic.cruiseInterned,
  'cruise-returned': atlantic.cruiseReturned,
  'objective-set': government.objectiveSet,
  'objective-met': government.objectiveMet,
  'objective-missed': government.objectiveMissed,
  'objective-withdrawn': government.objectiveWithdrawn,
  'score-reckoned': government.scoreReckoned,
  'port-bombarded': government.portBombarded,
  'loss-published': government.lossPublished,
  'neutral-mined': neutrals.neutralMined,
  'amends-made': neutrals.amendsMade,
  'neutral-warned': neutrals.neutralWarned,
  'neutral-appeased': neutrals.neutralAppeased,
  'neutral-acted': neutrals.neutralActed,
  'neutral-relented': neutrals.neutralRelented,
  'strait-entered': neutrals.straitEntered,
  'trade-returned': trade.tradeReturned,
  'prize-sent-in': trade.prizeSentIn,
  'prize-arrived': trade.prizeArrived,
  'prize-retaken': trade.prizeRetaken,
  'convoy-introduced': trade.convoyIntroduced,
  'escort-assigned': trade.escortAssigned,
  'escort-released': trade.escortReleased,
  'convoy-sailed': trade.convoySailed,
  'convoy-arrived': trade.convoyArrived,
  'convoy-attacked': trade.convoyAttacked,
  'convoy-beset': trade.convoyBeset,
};
