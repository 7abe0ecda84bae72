export type { Standing as BackupStanding } from '../../store/backups/standing.ts';
export type { Loss as BackupLoss } from '../../store/backups/examining.ts';
export type { BackupTrouble } from './keeper.ts';
export type { BackedUp, Examination, ListedBackup } from './methods.ts';
