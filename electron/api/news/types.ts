export type * from '../../diary/reveal/types.ts';
export type { Channel, ReportWording } from '../plot.ts';
export type { Pursuit } from './pursuits.ts';
export type { ReceivedSignal, SentSignal, Signal, SignalPage, Tray } from './signals.ts';
