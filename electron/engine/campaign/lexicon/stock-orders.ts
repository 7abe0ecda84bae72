/** FOR-6: the names and written orders that Dogger fills in for an operation, where the voice matters. */
import type { Operation } from '../state.ts';
import type { Voiced } from './lexicon.ts';

type Written = Pick<Operation, 'name' | 'orders' | 'aim'>;

interface StockOrders {
  /** What a passage to no port is called. */
  sweep: string;
  proceed: (place: string) => string;
  escort: (title: string) => string;
  search: (square: string) => Written;
  lineAbreast: (square: string) => Written;
  anchor: (where: string) => Written;
}

export const STOCK_ORDERS: Voiced<StockOrders> = {
  steam: {
    sweep: 'Sweep',
    proceed: (place) => `Proceed to ${place}, and act as you think best if the enemy is met.`,
    escort: (title) => `Keep company with ${title} while coal allows.`,
    search: (square) => ({
      name: `Search of ${square}`,
      orders: `Find the warships reported in ${square}.`,
      aim: 'Bring the enemy to action.',
    }),
    lineAbreast: (square) => ({
      name: `Sweep to ${square}`,
      orders: `Sweep in line abreast as far as ${square}, engage what you can master, and return.`,
      aim: 'Find the enemy.',
    }),
    anchor: (where) => ({
      name: `Anchorage ${where}`,
      orders: `Anchor ${where}, and keep steam for sea.`,
      aim: 'Lie ready, and save coal.',
    }),
  },
  sail: {
    sweep: 'Cruise',
    proceed: (place) =>
      `You are hereby required and directed to proceed to ${place}, wind and weather permitting, and to act as you judge best for the service if the enemy is met.`,
    escort: (title) =>
      `You are to take ${title} under your protection, and on no account to part company while your stores hold out.`,
    search: (square) => ({
      name: `Chase into ${square}`,
      orders: `You are to go in quest of the enemy reported in ${square}, without a moment’s loss of time.`,
      aim: 'Take, burn, sink or destroy him.',
    }),
    lineAbreast: (square) => ({
      name: `Cruise to ${square}`,
      orders: `You are to spread your vessels and look out as far as ${square}, to distress the enemy where you are able, and to return.`,
      aim: 'Gain intelligence of the enemy.',
    }),
    anchor: (where) => ({
      name: `Anchorage ${where}`,
      orders: `You are to lie at single anchor ${where}, ready to weigh at the shortest notice.`,
      aim: 'Lie ready for a wind or an enemy.',
    }),
  },
};
